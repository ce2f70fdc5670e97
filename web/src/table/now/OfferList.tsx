import { useState } from "preact/hooks";
import { isNotable } from "../../board/geometry";
import { tr } from "../../i18n/translate";
import type { Offer } from "../../protocol";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { MenuList } from "../../ui/MenuList";
import type { Table } from "../context";

const PLAIN = 2;
/** More plain spaces than this are folded away, where there are better ones to suggest. */
const MOST_PLAIN = 12;

interface Props {
  table: Table;
  offers: Offer[];
}

/** A button that lists every choice by name. */
export function OfferList({ table, offers }: Props) {
  const [open, setOpen] = useState(false);
  const title = table.choice.targets.length > 0 ? tr("Destinations") : tr("Choices");
  const choose = (offer: Offer) => {
    setOpen(false);
    table.choice.pick(offer);
  };
  return (
    <>
      <Button icon="list" label={title} data-list onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <Choices table={table} offers={offers} choose={choose} />
        </Dialog>
      )}
    </>
  );
}

/** What the game suggests comes first, then the board's notable places, then the rest. */
function Choices({
  table: { kit, display },
  offers,
  choose,
}: Props & { choose(offer: Offer): void }) {
  const rank = ({ reason, space, fruitless }: Offer) => {
    if (reason) return 0;
    return !space || (!fruitless && isNotable(kit.layout, display.pieces, space)) ? 1 : PLAIN;
  };
  const sorted = offers.toSorted((a, b) => rank(a) - rank(b));
  const plain = sorted.filter((offer) => rank(offer) === PLAIN);
  const folded = offers.some(({ reason }) => reason) && plain.length > MOST_PLAIN;
  const list = (some: Offer[]) => (
    <MenuList as="ul">
      {some.map((offer) => (
        <li key={offer.action}>
          <Button data-action={offer.action} onClick={() => choose(offer)}>
            <span>
              {offer.reason && <strong>{offer.reason}</strong>} {offer.label}
            </span>
          </Button>
        </li>
      ))}
    </MenuList>
  );
  if (!folded) return list(sorted);
  return (
    <>
      {list(sorted.slice(0, -plain.length))}
      <details>
        <summary>
          {tr("{count, plural, one {# other space} other {# other spaces}}", {
            count: plain.length,
          })}
        </summary>
        {list(plain)}
      </details>
    </>
  );
}
