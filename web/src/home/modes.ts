/** The ways to sit down at a game. */

import { tr } from "../i18n/translate";
import type { GameInfo } from "../protocol";

export interface Mode {
  picture: "play" | "phones" | "oneScreen" | "settings";
  title: string;
  detail: string;
  /** Each is "human" or a bot's level. */
  seats: string[];
  atOnce?: boolean;
  /** Tells the table's page how it was come to. */
  query?: string;
}

type Side = Pick<Mode, "title" | "detail" | "seats">;

const USUAL_BOTS = 2;

/** For the games whose seats differ so much that a player alone should choose. */
const SIDES: Record<string, Side[]> = {
  gotham: [
    {
      title: tr("Play the Heroes"),
      detail: tr("Against a bot. Catch Minions, name the foe."),
      seats: ["normal", "human"],
    },
    {
      title: tr("Play the Villain"),
      detail: tr("Against bots. Rob the city, and bluff."),
      seats: ["human", "normal", "normal"],
    },
  ],
};

export function modesOf({ name, least, most }: GameInfo): Mode[] {
  const bots = Math.min(Math.max(USUAL_BOTS, least - 1), most - 1);
  const withBots = ["human", ...Array<string>(bots).fill("normal")];
  // Friends find every seat open, and the lobby clears away those that nobody takes.
  const allOpen = Array<string>(most).fill("human");
  const sides = SIDES[name] ?? [
    { title: tr("Play against bots"), detail: tr("Start at once."), seats: withBots },
  ];
  return [
    ...sides.map((side): Mode => ({ ...side, picture: "play", atOnce: true })),
    {
      picture: "phones",
      title: tr("Invite friends"),
      detail: tr("Each on their own device, by link or code."),
      seats: allOpen,
    },
    {
      picture: "oneScreen",
      title: tr("Share this device"),
      detail: tr("Pass it round. Secrets stay hidden."),
      seats: allOpen,
      query: "?shared",
    },
    {
      picture: "settings",
      title: tr("Set up a game with bots"),
      detail: tr("Choose your seat, their levels and the options."),
      seats: withBots,
      query: "?bots",
    },
  ];
}
