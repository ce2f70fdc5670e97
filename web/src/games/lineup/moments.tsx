import { nameOf } from "../../app/words";
import type { Moments } from "../api";
import { missTitle, Wall } from "./Lineup";
import { CardFace } from "./parts";
import type { SceneProps, Shapes } from "./types";

/** The lineup once more, with its verdict. A bot does not linger, so this is what people see. */
function Picked(props: SceneProps<"right" | "wrong">) {
  const { frame, view, before, line, catalogue } = props;
  const { seat, scene, position } = line.data;
  const right = line.kind === "right";
  const culprit = right ? position : line.data.culprit;
  // After a miss the frame marks the differences. A right pick's faces have already left it.
  const source = !right && view.phase === "reveal" ? { ...frame, view } : before;
  // If frames were missed, the one before may hold a look's face or another lineup.
  const held = source?.view;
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
      culprit={culprit}
    />
  );
}

function Card(props: SceneProps<"card" | "play">) {
  const { kind, text, data } = props.line;
  return (
    <div class="lineup-flash">
      <div class="lineup-card">
        <CardFace {...props} card={data.card} />
      </div>
      <p>{kind === "card" ? "A Lucky Break!" : text}</p>
    </div>
  );
}

export const moments: Moments<Shapes> = {
  right: { seconds: 2.4, sound: "good", Scene: Picked },
  wrong: { seconds: 3.5, sound: "bad", Scene: Picked },
  card: { seconds: 1.8, sound: "card", Scene: Card },
  play: { seconds: 1.8, sound: "card", Scene: Card },
};
