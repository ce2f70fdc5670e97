import { tr } from "../../i18n/translate";
import type { LedgerLine } from "./types";

/** With no item seen, any card that was shown was a red herring. */
export function whyNoClue(ledger: Pick<LedgerLine, "fate">[]): string {
  const fates = ledger.map(({ fate }) => fate);
  if (fates.includes("smoked"))
    return tr("None yet: a Smoke Bomb hid the loot. Capture another Minion that has some.");
  if (fates.includes("shown"))
    return tr("None yet: a red herring proves nothing. Capture another Minion that has loot.");
  return tr("None yet. To get one, capture a Minion that has loot.");
}
