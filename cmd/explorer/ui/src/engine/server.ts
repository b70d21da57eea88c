import type { Transport } from "./protocol";
import type { Message } from "./types";

/** Asks the server that the page came from, which replies with lines of JSON. */
export const askServer: Transport = async (request, signal, progress) => {
  const response = await fetch("/answer", { method: "POST", body: JSON.stringify(request), signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader?.read(); chunk?.value !== undefined; chunk = await reader?.read()) {
    const lines = chunk.value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      const message: Message = JSON.parse(line);
      if (message.reply) return message.reply;
      progress(message.done);
    }
  }
  throw new Error("the reply was cut short");
};
