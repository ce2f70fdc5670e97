/** Works out what the parts of the screen share: the offers that stand, and the choice among them. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../app/store";
import { useChoice } from "../board/choice";
import { preferences } from "../device/preferences";
import { ignoreLateTaps } from "../input/gestures";
import type { Offer } from "../protocol";
import { dismissToast } from "../ui/Toast";
import type { ScreenProps, Table } from "./context";
import { useClock } from "./time";

export function useTable(props: ScreenProps): Table {
  const { display, kit, controls, interruption } = props;
  const { frame } = display;
  const mover = frame.pieces.find((piece) => piece.to_move)?.id;
  // A player whose time ran out takes over first, or the bot would move under their hand.
  const offers = (controls && !display.busy && !frame.timed_out ? frame.offers : []).map(
    (offer) => ({
      ...offer,
      ...(offer.space && !offer.piece && mover ? { piece: mover } : {}),
      ...(kit.module.isUngrouped?.(offer) ? { group: null } : {}),
    }),
  );
  const act = (action: string): void => {
    const proposal = offers.find((offer) => offer.action === action && offer.warning);
    if (proposal) choice.change({ proposal });
    else controls?.act(action);
  };
  const player = display.player ?? frame.seat;
  const moving = controls?.moving ?? null;
  const choice = useChoice(`${frame.seat}/${player}/${frame.step}`, offers, {
    act,
    moving,
    move: (offer) => controls?.move(offer),
    takeBack: () => controls?.takeBack(),
  });
  const isAsked = Boolean(display.own?.question);
  useLateTapGuard(controls ? `${frame.seat}/${player}/${moving?.action}/${isAsked}` : "");
  // A tap to skip a scene must not land on what the scene covered. It covers no question.
  useLateTapGuard(display.scene && !isAsked ? "scene" : "");
  const countdown = useClock(display, "countdown", 100);
  // They close as the view changes hands, or they would open on the next player's secrets.
  const [detailsOf, setDetailsOf] = useState<number | null>();
  const areDetailsOpen = detailsOf === frame.seat;
  useLayoutEffect(() => {
    if (!areDetailsOpen && !interruption) setDetailsOf(undefined);
  }, [areDetailsOpen, Boolean(interruption)]);
  // What was said to the owner of a secret is covered with it.
  const isUncovered = Boolean(controls?.secrets) && frame.seat !== null;
  useLayoutEffect(() => (isUncovered ? dismissToast : undefined), [isUncovered]);
  const game = {
    // Should the socket be down when a look ends, the face still goes on time.
    frame: countdown === 0 ? { ...frame, glimpses: [] } : frame,
    view: frame.view,
    details: frame.details,
    catalogue: kit.catalogue,
    layout: kit.layout,
    art: kit.art,
    player,
    covered: controls?.secrets?.covered ?? [],
    uncover: (seat: number) => {
      // Asked for from the details, the secrets are shown there.
      if (areDetailsOpen) setDetailsOf(seat);
      controls?.secrets?.uncover(seat);
    },
    newSecrets: controls?.secrets?.newSecrets ?? [],
    offers,
    act,
    pick: choice.pick,
    previewed: choice.action,
    propose: (proposal: Offer) => choice.change({ proposal }),
    group: choice.group,
    openGroup: choice.openGroup,
    mover: choice.piece,
    openDetails: () => setDetailsOf(frame.seat),
    isTv: props.screen === "tv",
    countdown,
    impending: display.impending ?? null,
    log: display.log.map(({ line }) => line),
    described: useStore(preferences).described,
  };
  const closeDetails = () => setDetailsOf(undefined);
  return { ...props, game, offers, choice, areDetailsOpen, closeDetails };
}

/** A public turn has no screen before it to catch a tap that was meant for the last one. */
function useLateTapGuard(situation: string): void {
  const last = useRef(situation);
  useLayoutEffect(() => {
    if (last.current !== situation) ignoreLateTaps();
    last.current = situation;
  }, [situation]);
}
