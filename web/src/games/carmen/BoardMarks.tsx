/** Stamps on the map's landmarks: the crime, clues that wait there, and hideouts. */

import { seatName } from "./lookup";
import type { Props } from "./types";

interface Mark {
  kind: "crime" | "clue" | "hideout" | "own-hideout";
  words: string;
}

const LONGEST_NAME = 12;
const TAG_HEIGHT = 22;

function marksAt(table: Props, landmark: string): Mark[] {
  const { view, catalogue } = table;
  const marks: Mark[] = view.crime === landmark ? [{ kind: "crime", words: "Stolen!" }] : [];
  for (const [trait, place] of Object.entries(view.lying)) {
    const words = `${catalogue.traits[trait]?.name} clue`;
    if (place === landmark) marks.push({ kind: "clue", words });
  }
  view.players.forEach(({ hideout }, seat) => {
    if (hideout !== landmark) return;
    const name = [...seatName(table, seat)].slice(0, LONGEST_NAME).join("");
    marks.push(
      seat === view.seat
        ? { kind: "own-hideout", words: "Your hideout" }
        : { kind: "hideout", words: `Hideout: ${name}` },
    );
  });
  return marks;
}

function Tag({ kind, words, row }: Mark & { row: number }) {
  const width = words.length * 8.4 + 16;
  return (
    <g class={`carmen-mark carmen-${kind}`}>
      {kind !== "crime" && <circle r="31" />}
      <g transform={`translate(0 ${-72 - row * (TAG_HEIGHT + 2)}) rotate(-4)`}>
        <rect x={-width / 2} y={-TAG_HEIGHT / 2} width={width} height={TAG_HEIGHT} rx="4" />
        <text y="5">{words}</text>
      </g>
    </g>
  );
}

export function BoardMarks(table: Props) {
  return (
    <g>
      {Object.entries(table.catalogue.landmarks).map(([landmark, { centre }]) => (
        <g key={landmark} transform={`translate(${centre.join(" ")})`}>
          {marksAt(table, landmark).map((mark, row) => (
            <Tag key={row} {...mark} row={row} />
          ))}
        </g>
      ))}
    </g>
  );
}
