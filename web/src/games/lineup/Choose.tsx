import { counted, nameOf } from "../../app/words";
import { Wall } from "./Lineup";
import { Face } from "./parts";
import type { Props } from "./types";

/** The next player chooses the innocents, with the culprit in sight. */
export function Choose(props: Props) {
  const { frame, view } = props;
  if (!view.lineup?.choice) return null;
  const { scene, size, choice } = view.lineup;
  const pictures = frame.glimpses ?? [];
  const culprit = pictures.at(-1);
  const left = counted(size - 1 - choice.chosen.length, "innocent");
  return (
    <Wall
      {...props}
      scene={scene}
      title={`Choose ${left} for ${nameOf(frame, view.turn)}`}
      note="Don’t let them see!"
      faces={pictures.slice(0, -1)}
      chosen={choice.chosen.map((face) => choice.faces.indexOf(face))}
      picked={null}
      culprit={null}
    >
      {culprit && (
        <figure class="lineup-wanted">
          <Face picture={culprit} />
          <figcaption>{props.described ? culprit.description : "The culprit"}</figcaption>
        </figure>
      )}
    </Wall>
  );
}
