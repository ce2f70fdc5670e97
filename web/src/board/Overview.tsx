import type { Ref } from "preact";
import { useSite } from "../app/site";
import type { Kit } from "../games/kit";
import type { Display } from "../session/display";

const LABEL = "Show the whole board";

interface Props {
  kit: Kit;
  display: Display;
  chosen: string | null;
  /** The camera lays this element over the part that is in view. */
  outline: Ref<HTMLSpanElement>;
  onClick(): void;
}

/** The whole board in miniature, so that whoever has zoomed in can see where they are. */
export function Overview({ kit, display, chosen, outline, onClick }: Props) {
  const { colours } = useSite();
  const { width, height, spaces } = kit.layout;
  return (
    <button type="button" class="overview" aria-label={LABEL} title={LABEL} onClick={onClick}>
      <img src={kit.art("board")} alt="" width={width} height={height} draggable={false} />
      <span ref={outline} />
      {display.pieces.map(({ id, space, seat, picture }) => {
        const { x = 0, y = 0 } = spaces[space] ?? {};
        const colour = colours[display.frame.seats[seat ?? -1]?.colour ?? ""];
        return (
          <i
            key={id}
            class={id === chosen ? "chosen" : undefined}
            style={{
              left: `${(100 * x) / width}%`,
              top: `${(100 * y) / height}%`,
              background: colour ?? `center / 130% url("${kit.art(picture)}")`,
            }}
          />
        );
      })}
    </button>
  );
}
