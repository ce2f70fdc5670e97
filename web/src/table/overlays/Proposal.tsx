import { tr } from "../../i18n/translate";
import { Confirm } from "../../ui/Dialog";
import type { Table } from "../context";

/** Asks before an offer with a warning is taken, or one that cannot be taken back. */
export function Proposal({ table: { choice, offers, controls, kit, game } }: { table: Table }) {
  const { proposal } = choice;
  const { Proposed } = kit.module;
  if (!proposal || offers.length === 0) return null;
  return (
    <Confirm
      onClose={() => choice.change({ proposal: null })}
      confirmation={{
        title: proposal.label,
        picture: Proposed && <Proposed {...game} offer={proposal} />,
        detail: proposal.warning ?? tr("Are you sure? This cannot be taken back."),
        yes: tr("Confirm"),
        proceed: () => controls?.act(proposal.action),
      }}
    />
  );
}
