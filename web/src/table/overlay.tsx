import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import type { Table } from "./context";
import { Question } from "./Question";
import { Result } from "./Result";

export interface Overlay {
  /** What covers the board, if anything. */
  content: ComponentChildren;
  /** It is put aside for a look at the board. */
  peeking?: boolean;
  /** It is the game's own stage. */
  staged?: boolean;
  /** A button for the dock, which puts a card aside or brings it back. */
  toggle?: ComponentChildren;
}

/** One thing at a time covers the board. The first that applies wins. */
export function useOverlay(table: Table): Overlay {
  const { display, kit, game, interruption, controls } = table;
  const { frame, scene } = display;
  const { Stage, isStaged, moments } = kit.module;
  const [aside, putAside] = useState(!controls);
  const [peekingAt, peek] = useState<number | null>(null);
  const cover = (kind: string, content: ComponentChildren, hidden = false) => (
    <div
      key={kind}
      class={`overlay overlay-${kind}`}
      data-decision={table.choice.decision}
      hidden={hidden}
    >
      {content}
    </div>
  );

  const Scene = scene && moments?.[scene.entry.line.kind]?.Scene;
  if (scene && Scene) {
    const { entry, frame, before } = scene;
    const { view, details } = frame;
    const props = { ...game, frame, view, details, offers: [], line: entry.line, before };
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
  if (interruption) return { content: cover("interruption", interruption) };
  if (display.busy) return { content: null };
  if (frame.outcome && !aside) {
    const board = (
      <Button icon="eye" look="quiet" onClick={() => putAside(true)}>
        See the board
      </Button>
    );
    return { content: cover("result", <Result table={table}>{board}</Result>) };
  }
  const toggle = frame.outcome && (
    <Button icon="crown" look="primary" onClick={() => putAside(false)}>
      Show the result
    </Button>
  );
  if (Stage && isStaged?.(game) && (!frame.question || game.group !== null)) {
    return { content: cover("stage", <Stage key={frame.seat} {...game} />), staged: true, toggle };
  }
  if (frame.question) {
    const key = `${frame.seat}/${frame.question.text}`;
    const peeking = peekingAt === frame.step;
    return {
      content: cover(
        "question",
        <Question key={key} table={table} card={frame.question} />,
        peeking,
      ),
      peeking,
      toggle: table.offers.length > 0 && frame.question.seat === frame.seat && (
        <Button
          icon={peeking ? "back" : "eye"}
          look={peeking ? "primary" : undefined}
          onClick={() => peek(peeking ? null : frame.step)}
        >
          {peeking ? "Back to the question" : "See the board first"}
        </Button>
      ),
    };
  }
  return { content: null, toggle };
}
