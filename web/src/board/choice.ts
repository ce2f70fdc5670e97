/** A decision in the making: which of the offers are on the board, and which one is previewed. */

import { useLayoutEffect, useState } from "preact/hooks";
import { preferences } from "../device/preferences";
import { isPointerless } from "../input/gestures";
import type { Offer } from "../protocol";

interface Draft {
  group: string | null;
  piece: string | null;
  space: string | null;
  /** An action that was picked by its button, and is previewed. */
  action: string | null;
  /** Awaits the player's confirmation. */
  proposal: Offer | null;
}

export interface Choice extends Draft {
  /** Names the decision that is on offer, if one is. */
  decision: string | undefined;
  /** The offers of the open group, or those of no group. */
  open: Offer[];
  /** The pieces that the open offers could move. */
  movers: string[];
  /** The player chose `piece`, which is otherwise the first of `movers`. */
  isPiecePicked: boolean;
  /** What the board highlights: the open offers for the chosen piece. */
  targets: Offer[];
  /** The offers of the open group that are played on a piece, wherever it stands. */
  onPieces: Offer[];
  /** What Confirm would send: nearly always one offer, though a space may have several. */
  preview: Offer[];
  /** The move that has set off, and can still be taken back. */
  moving: Offer | null;
  change(changes: Partial<Draft>): void;
  openGroup(group: string | null): void;
  /** Moves to a target. Where moves are previewed, it takes a second tap. */
  tap(space: string): void;
  /** Takes an offer from a list as a tap on its space would. One with no space waits for Confirm. */
  pick(offer: Offer): void;
  /** Opens whatever is needed to preview an offer. */
  lookAt(offer: Offer): void;
  /** Undoes the last thing chosen. */
  back(): void;
}

/** How a choice reaches the table. */
export interface Sender {
  moving: Offer | null;
  act(action: string): void;
  move(offer: Offer): void;
  takeBack(): void;
}

const BLANK: Draft = { group: null, piece: null, space: null, action: null, proposal: null };

/** A moment is too short to find the way back by keys, or by ear. */
const wantsPreview = () =>
  preferences.value.previewMoves || preferences.value.described || isPointerless();

/** The draft is dropped whenever `decision` changes. */
export function useChoice(decision: string, offers: Offer[], sender: Sender): Choice {
  const [kept, keep] = useState({ decision, draft: BLANK });
  const draft = kept.decision === decision ? kept.draft : BLANK;
  // A shared device comes back to the same decision when its player looks again.
  useLayoutEffect(() => {
    if (kept.decision !== decision && kept.draft !== BLANK) keep({ decision, draft: BLANK });
  }, [decision]);
  const { act, moving } = sender;
  const change = (changes: Partial<Draft>) => {
    sender.takeBack();
    keep({ decision, draft: { ...draft, ...changes } });
  };

  const open = offers.filter((offer) => (offer.group ?? null) === draft.group);
  const placed = open.filter((offer) => offer.space);
  const movers = [...new Set(placed.flatMap((offer) => offer.piece ?? []))];
  const piece = draft.piece ?? movers[0] ?? null;
  const targets = placed.filter((offer) => !offer.piece || offer.piece === piece);
  const at = (space: string | null) => targets.filter((offer) => offer.space === space);
  const setOff = (offer: Offer) => {
    if (offer.action === moving?.action) return;
    change({ space: null, action: null });
    sender.move(offer);
  };

  return {
    ...draft,
    decision: offers.length > 0 ? decision : undefined,
    piece,
    isPiecePicked: draft.piece !== null,
    open,
    movers,
    targets,
    onPieces: open.filter((offer) => offer.group && offer.piece && !offer.space),
    moving,
    preview: draft.action
      ? offers.filter(({ action }) => action === draft.action)
      : at(draft.space),
    change,
    openGroup: (group) => change({ ...BLANK, group }),
    tap(space) {
      const [only, another] = at(space);
      if (!only || another) change({ space, action: null });
      // An offer with a warning is confirmed in a dialog, in place of the preview.
      else if (only.warning || space === draft.space) act(only.action);
      else if (wantsPreview()) change({ space, action: null });
      else setOff(only);
    },
    pick(offer) {
      const { action, space = null, group = null, piece = draft.piece } = offer;
      const isAgain = action === draft.action;
      if (offer.warning || (isAgain && space)) act(action);
      else if (isAgain) change({ action: null });
      else if (!space || wantsPreview()) change({ action, space, group, piece });
      else setOff(offer);
    },
    lookAt: ({ group = null, piece = null, space = null }) =>
      change({ group, piece, space, action: null }),
    back: () =>
      change(draft.space || draft.action || moving ? { space: null, action: null } : BLANK),
  };
}
