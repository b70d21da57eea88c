import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { ask } from "../engine/engine";
import { entriesOf, refusal } from "../engine/protocol";
import type { File as NamedFile, Reply } from "../engine/types";
import { FaultList, verbatim } from "../faults";
import { Actors, type Picked } from "./actors";

const mostBytes = 64 * 2 ** 20;
const tooLarge = "this is past the limit of 64 MiB; of a module, unzip it and open just the files in its folder packs";

/** The engine decodes a file's bytes, so that it is read just as the commands read it. */
function read(file: File): Promise<NamedFile> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, bytes: String(reader.result).replace(/^.*,|^data:$/, "") });
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

export type Opening = {
  reply: Reply | undefined;
  busy: boolean;
  open: (files: File[]) => Promise<void>;
  /** Takes some of the actors that the reply lists. */
  pick: (picked: Picked) => Promise<void>;
};

/** Opens files as a kind of thing, and hands on any text that comes of them. */
export function useOpening(as: "party" | "foes" | "text" | "either", opened: (reply: Reply, name: string) => Reply): Opening {
  const [reply, setReply] = useState<Reply>();
  const [busy, setBusy] = useState(false);
  const chosen = useRef<File[]>([]);
  // The work may change while files are read.
  const latest = useRef(opened);
  latest.current = opened;
  async function replyTo(files: File[], picked?: Picked): Promise<Reply> {
    if (files.length === 0) return refusal("there is no file in that; drop one from a folder of yours");
    if (files.reduce((sum, { size }) => sum + size, 0) > mostBytes) return refusal(tooLarge);
    const reply = await Promise.all(files.map(read)).then(
      (files) => ask({ command: "open", fields: entriesOf({ as }), files, ...picked }),
      () => refusal("that could not be read; choose a file, or zip the folder first"),
    );
    return reply.faults || reply.actors ? reply : latest.current(reply, files[0]?.name ?? "");
  }
  async function open(files: File[], picked?: Picked): Promise<void> {
    chosen.current = files;
    setBusy(true);
    setReply(await replyTo(files, picked));
    setBusy(false);
  }
  return { reply, busy, open, pick: (picked) => open(chosen.current, picked) };
}

export function FileButton({ id, opening, multiple, children }: { id: string; opening: Opening; multiple?: boolean; children: ComponentChildren }): VNode {
  function chosen({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.length) opening.open([...input.files]);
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
export function Opened({ opening: { reply, busy, pick } }: { opening: Opening }): VNode {
  return (
    <div role="status">
      {busy && <p class="hint">Reading…</p>}
      {reply?.faults && <FaultList faults={reply.faults.map(verbatim)} inFiles />}
      {reply?.actors && !busy && <Actors actors={reply.actors} pick={pick} />}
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
