import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Question } from "./Question";
import { Result } from "./Result";
import type { Table } from "./TableScreen";

interface Overlay {
  /** What covers the board, if anything. */
  content: ComponentChildren;
  /** It is the game's own stage. */
  staged?: boolean;
  /** Brings back a result that was put aside. */
  reopen?: () => void;
}

const cover = (kind: string, content: ComponentChildren) => (
  <div key={kind} class={`overlay overlay-${kind}`}>
    {content}
  </div>
);

/** One thing at a time covers the board. The first that applies wins. */
export function useOverlay(table: Table): Overlay {
  const { show, kit, game, curtain, controls } = table;
  const { frame, scene } = show;
  const { Stage, isStaged, moments } = kit.module;
  const [aside, putAside] = useState(!controls);

  const Scene = scene && moments?.[scene.entry.line.kind]?.Scene;
  if (scene && Scene) {
    const { entry, frame, before } = scene;
    const props = { ...game, frame, view: frame.view, offers: [], line: entry.line, before };
    return {
      content: cover(
        "moment",
        <>
          <Scene key={entry.id} {...props} />
          <button type="button" class="skip" onClick={controls?.skip}>
            <span>Skip</span>
          </button>
        </>,
      ),
    };
  }
  if (curtain) return { content: cover("curtain", curtain) };
  if (show.busy) return { content: null };
  if (frame.outcome && !aside) {
    const board = (
      <Button icon="eye" look="quiet" onClick={() => putAside(true)}>
        See the board
      </Button>
    );
    return { content: cover("result", <Result table={table}>{board}</Result>) };
  }
  const reopen = frame.outcome ? () => putAside(false) : undefined;
  if (Stage && isStaged?.(game) && (!frame.question || game.group !== null)) {
    return { content: cover("stage", <Stage key={frame.seat} {...game} />), staged: true, reopen };
  }
  if (frame.question) {
    const key = `${frame.seat}/${frame.question.text}`;
    return {
      content: cover("question", <Question key={key} table={table} card={frame.question} />),
    };
  }
  return { content: null, reopen };
}
