/** Changes to a lobby. Each is made from the newest frame, and finds its seat by id. */

import type { Command, Curriculum, Frame, Option } from "../protocol";
import type { Change } from "../session/ChangeQueue";

/** The seats that stay, by number, and the new ones by kind. */
type Order = (number | string)[];
export type Value = Option["default"];

const orderOf = (frame: Frame): Order => [...frame.seats.keys()];
const firstOpen = (frame: Frame) => frame.seats.findIndex((card) => !card.name);
const arrange = (seats: Order): Command => ({ do: "arrange", seats });

export const forSeat =
  (id: string, make: (seat: number, frame: Frame) => Command | undefined): Change =>
  (frame) => {
    const seat = frame.seats.findIndex((card) => card.id === id);
    return seat < 0 ? undefined : make(seat, frame);
  };

export const addOpenSeat: Change = (frame) => arrange([...orderOf(frame), "human"]);

export const ensureOpenSeat: Change = (frame) =>
  firstOpen(frame) < 0 ? addOpenSeat(frame) : undefined;

export const addBot: Change = (frame) => {
  const [order, open] = [orderOf(frame), firstOpen(frame)];
  return arrange(open < 0 ? [...order, "normal"] : order.with(open, "normal"));
};

export const leaveOutOpenSeats: Change = (frame) =>
  firstOpen(frame) < 0
    ? undefined
    : arrange(frame.seats.flatMap((card, seat) => (card.name ? [seat] : [])));

/** Someone may have sat down there since the button was pressed. */
export const removeOpenSeat = (id: string) =>
  forSeat(id, (seat, frame) =>
    frame.seats[seat]?.name ? undefined : arrange(orderOf(frame).toSpliced(seat, 1)),
  );

export const vacate = (id: string) =>
  forSeat(id, (seat, frame) =>
    frame.seats[seat]?.bot ? arrange(orderOf(frame).with(seat, "human")) : { do: "remove", seat },
  );

export const move = (id: string, places: 1 | -1) =>
  forSeat(id, (seat, frame) => {
    const other = seat + places;
    return frame.seats[other] && arrange(orderOf(frame).with(seat, other).with(other, seat));
  });

export const editCurriculum =
  (edit: (curriculum: Curriculum) => Partial<Curriculum>): Change =>
  ({ table: { curriculum } }) => ({
    do: "arrange",
    curriculum: { ...curriculum, ...edit(curriculum) },
  });

export const chosenValue = (frame: Frame, option: Option) =>
  (frame.table.options[option.name] ?? option.default) as Value | Value[];

const withOption = (frame: Frame, { name }: Option, value: Value | Value[]): Command => ({
  do: "arrange",
  options: { ...frame.table.options, [name]: value },
});

function valuesOf(frame: Frame, option: Option): Value[] {
  const value = chosenValue(frame, option);
  return Array.isArray(value) ? value : frame.seats.map(() => value);
}

export const setOption =
  (option: Option, value: Value): Change =>
  (frame) =>
    withOption(frame, option, value);

export const setOptionFor = (id: string, option: Option, value: Value) =>
  forSeat(id, (seat, frame) =>
    withOption(frame, option, valuesOf(frame, option).with(seat, value)),
  );

export const setPerSeat =
  (option: Option, perSeat: boolean): Change =>
  (frame) => {
    const values = valuesOf(frame, option);
    return withOption(frame, option, perSeat ? values : (values[0] ?? option.default));
  };
