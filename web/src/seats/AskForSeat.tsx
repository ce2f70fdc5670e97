import { navigate } from "../app/router";
import { addSeatToken } from "../device/tokens";
import type { SessionProps } from "../session/TableSession";
import { type Asked, SeatRequest } from "./SeatRequest";

/** Nothing, unless the table has a person's seat that this device lacks. */
export function AskForSeat({ session, frame }: SessionProps) {
  const isElsewhere = frame.seats.some(
    (card, seat) => card.name && !card.bot && !session.tokenOf(seat),
  );
  if (!isElsewhere || session.isTv) return null;
  const onGranted = ({ table, token }: Asked) => {
    addSeatToken(table, token);
    if (table === session.code) session.syncTokens();
    else navigate(`t/${table}`);
  };
  return <SeatRequest of="tables" code={session.code} onGranted={onGranted} />;
}
