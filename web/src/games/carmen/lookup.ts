import { nameOf } from "../../app/words";
import { tr } from "../../i18n/translate";
import type { CarmenView, Catalogue, Player, Props, Suspect } from "./types";

export function traitName(catalogue: Catalogue, trait: string): string {
  return catalogue.traits[trait]?.name ?? trait;
}

export function valueName(catalogue: Catalogue, trait: string, value: string): string {
  return catalogue.traits[trait]?.values[value] ?? value;
}

/** "blue eyes, woman, pizza and boots". */
export function describe(catalogue: Catalogue, suspect: Suspect): string {
  const values = Object.entries(suspect.traits).map((pair) => valueName(catalogue, ...pair));
  return tr("{values_lower}", { values });
}

export function landmarkName(catalogue: Catalogue, landmark: string): string {
  return catalogue.landmarks[landmark]?.name ?? landmark;
}

export function seatName({ frame }: Props, seat: number): string {
  return nameOf(frame, seat);
}

/** The seat whose henchman has a clue, or -1. */
export const carrierOf = (view: CarmenView, trait: string) =>
  view.players.findIndex(({ carries }) => carries.includes(trait));

/** The picture of what a detective is after, once the thief is named. */
export function goalOf({ hideout, reported }: Player): string {
  if (hideout) return `landmark-${hideout}`;
  return reported ? "card-warrant" : "police-station";
}

/** That of the chosen piece, while there is a move to make. */
export const reachOf = ({ details, offers, mover }: Props) =>
  details.reaches.find(
    ({ piece }) => offers.some(({ space }) => space) && mover?.startsWith(piece),
  );

export const isArrested = ({ view }: Props) => view.outcome?.code === "arrest";
