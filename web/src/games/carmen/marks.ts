/** The suspects that each player on this device has crossed off by hand. No server hears of them. */

import { useStore } from "../../app/store";
import { Saved } from "../../device/storage";
import type { Props } from "./types";

interface Sheet {
  code: string;
  /** The seat's id, which follows its person. */
  owner: string;
  crossed: string[];
}

const MOST_SHEETS = 60;

const saved = new Saved<{ sheets: Sheet[] }>("carmen-marks", { sheets: [] });

export interface Marks {
  crossed: string[];
  toggle: (suspect: string) => void;
}

/** Those of the seat whose view is on show. Null if it has the help, or no notebook to write in. */
export function useMarks({ frame, details }: Props): Marks | null {
  const { sheets } = useStore(saved);
  const { code } = frame.table;
  const owner = frame.seat === null ? undefined : frame.seats[frame.seat]?.id;
  if (owner === undefined || details.key !== "by_hand") return null;
  const own = sheets.find((sheet) => sheet.code === code && sheet.owner === owner);
  const crossed = own?.crossed ?? [];
  const toggle = (suspect: string) => {
    const others = crossed.filter((each) => each !== suspect);
    const sheet = {
      code,
      owner,
      crossed: crossed.includes(suspect) ? others : [...others, suspect],
    };
    saved.update({
      sheets: [sheet, ...sheets.filter((each) => each !== own)].slice(0, MOST_SHEETS),
    });
  };
  return { crossed, toggle };
}

/** Once the thief is named, so that no replay or later table with this code shows them. */
export function forgetMarks(code: string): void {
  saved.update({ sheets: saved.value.sheets.filter((sheet) => sheet.code !== code) });
}
