import type { ComponentChildren, VNode } from "preact";
import type { Asking } from "./engine/engine";
import { Button, Problem } from "./forms/control";

function showFault(): void {
  const marked = document.querySelector<HTMLElement>("[aria-invalid=true]");
  (marked ?? document.querySelector(".problem"))?.scrollIntoView({ block: "center" });
  marked?.focus();
}

/** Says what the engine is doing. On a phone it stays in view, with the gist of the answer. */
export function Status({ asking, doing = "Working…", children }: { asking: Asking; doing?: string; children?: ComponentChildren }): VNode {
  const fault = asking.reply?.faults?.[0];
  function content(): ComponentChildren {
    if (asking.busy) {
      return (
        <>
          <span>{doing}</span>
          {asking.done > 0 ? <progress aria-label="Work done" value={asking.done} /> : <progress key="unknown" aria-label="Work done" />}
          <Button id="cancel" act={() => asking.setCancelled(true)}>
            Cancel
          </Button>
        </>
      );
    }
    if (asking.cancelled) {
      return (
        <>
          <span>Cancelled.</span>
          <Button act={() => asking.setCancelled(false)}>Try again</Button>
        </>
      );
    }
    return fault ? (
      <>
        <span class="gist alarm">
          <Problem fault={fault} />
        </span>
        <Button act={showFault}>Show me</Button>
      </>
    ) : (
      children
    );
  }
  return (
    <div id="status" role="status" class={asking.busy || asking.cancelled ? "active" : ""}>
      {content()}
    </div>
  );
}
