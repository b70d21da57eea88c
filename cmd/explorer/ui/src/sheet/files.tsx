import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { FaultList, verbatim } from "../answer";
import { ask } from "../engine/engine";
import { entriesOf, refusal } from "../engine/protocol";
import type { File as NamedFile, Reply } from "../engine/types";

const mostBytes = 12 * 2 ** 20;

/** The engine decodes a file's bytes, so that it is read just as the commands read it. */
function read(file: File): Promise<NamedFile> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, bytes: String(reader.result).replace(/^.*,|^data:$/, "") });
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

export type Opening = { reply: Reply | undefined; busy: boolean; open: (files: File[]) => Promise<void> };

/** Opens files as a kind of thing, and hands on any text that comes of them. */
export function useOpening(as: "party" | "foes" | "text" | "either", opened: (reply: Reply, name: string) => Reply | undefined): Opening {
  const [reply, setReply] = useState<Reply>();
  const [busy, setBusy] = useState(false);
  // The work may change while files are read.
  const latest = useRef(opened);
  latest.current = opened;
  async function replyTo(files: File[]): Promise<Reply> {
    if (files.reduce((sum, { size }) => sum + size, 0) > mostBytes) return refusal("this is past the limit of 12 MiB; open fewer characters at a time");
    const reply = await Promise.all(files.map(read)).then(
      (files) => ask({ command: "open", fields: entriesOf({ as }), files }),
      () => refusal("that could not be read; choose a file, and not a folder"),
    );
    return reply.faults ? reply : (latest.current(reply, files[0]?.name ?? "") ?? reply);
  }
  async function open(files: File[]): Promise<void> {
    if (files.length === 0) return;
    setBusy(true);
    setReply(await replyTo(files));
    setBusy(false);
  }
  return { reply, busy, open };
}

export function FileButton({ id, opening, multiple, children }: { id: string; opening: Opening; multiple?: boolean; children: ComponentChildren }): VNode {
  function chosen({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    opening.open([...(input.files ?? [])]);
    // Emptied, it reports the same file again.
    input.value = "";
  }
  return (
    <label class="file">
      <input id={id} type="file" multiple={multiple} onChange={chosen} />
      {children}
    </label>
  );
}

/** What came of opening some files: their faults, or what was assumed. */
export function Opened({ opening: { reply, busy } }: { opening: Opening }): VNode {
  return (
    <div role="status">
      {busy && <p class="hint">Reading…</p>}
      {reply?.faults && <FaultList faults={reply.faults.map(verbatim)} inFiles />}
      {reply?.reading && (
        <ul class="hint">
          {reply.reading.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
