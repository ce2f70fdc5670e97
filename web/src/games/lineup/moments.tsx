import { nameOf } from "../../app/words";
import type { Moment } from "../api";
import { missTitle, Wall } from "./Lineup";
import { CardFace } from "./parts";
import type { Catalogue, SceneProps, View } from "./types";

interface Verdict {
  seat: number;
  scene: string;
  position: number;
  culprit?: number;
}

/** The lineup once more, with its verdict. A bot does not linger, so this is what people see. */
function Picked(props: SceneProps) {
  const { frame, view, before, line, catalogue } = props;
  const { seat, scene, position, culprit } = line.data as unknown as Verdict;
  const right = culprit === undefined;
  // After a miss the frame marks the differences. A right pick's faces have already left it.
  const source = !right && view.phase === "reveal" ? frame : before;
  // If frames were missed, the one before may hold a look's face or another lineup.
  const held = source?.view as View | null | undefined;
  const faces = (held?.turn === seat && held.lineup?.scene === scene && source?.glimpses) || [];
  if (faces.length <= position) return <p class="lineup-flash">{line.text}</p>;
  const who = frame.seat === seat ? "You" : nameOf(frame, seat);
  const solved = `Right! ${who} solved the ${catalogue.scenes[scene]?.name} case.`;
  return (
    <Wall
      {...props}
      offers={[]}
      scene={scene}
      title={right ? solved : missTitle(culprit)}
      faces={faces}
      picked={position}
      culprit={culprit ?? position}
    />
  );
}

function Card(props: SceneProps) {
  const { kind, text, data } = props.line;
  return (
    <div class="lineup-flash">
      <div class="lineup-card">
        <CardFace {...props} card={String(data.card)} />
      </div>
      <p>{kind === "card" ? "A Lucky Break!" : text}</p>
    </div>
  );
}

export const moments: Record<string, Moment<View, Catalogue>> = {
  right: { seconds: 2.4, sound: "good", Scene: Picked },
  wrong: { seconds: 3.5, sound: "bad", Scene: Picked },
  card: { seconds: 1.8, sound: "card", Scene: Card },
  play: { seconds: 1.8, sound: "card", Scene: Card },
};
