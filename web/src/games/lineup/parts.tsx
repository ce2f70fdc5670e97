/** The small pieces that LineUp's stages and moments share. */

import type { ComponentChildren } from "preact";
import type { Offer, Picture } from "../../protocol";
import type { Props } from "./types";

/** Drawn in the page itself, so that a face has no address and leaves nothing in a cache. */
export function Face({ picture }: { picture: Picture }) {
  return (
    <span
      class="lineup-face"
      role="img"
      aria-label={picture.description}
      dangerouslySetInnerHTML={{ __html: picture.svg }}
    />
  );
}

interface ActionProps {
  offer: Offer;
  act: Props["act"];
  look: string;
  label?: string;
  children?: ComponentChildren;
}

export function Action({ offer, act, look, label, children }: ActionProps) {
  return (
    <button
      type="button"
      class={look}
      data-action={offer.action}
      aria-label={label}
      onClick={() => act(offer.action)}
    >
      {children ?? offer.label}
    </button>
  );
}

interface BannerProps {
  emblem: string;
  title: string;
  note?: string;
  children?: ComponentChildren;
}

/** A stage's heading, with the emblem of its scene. */
export function Banner(props: BannerProps) {
  return (
    <header class="lineup-banner">
      <img src={props.emblem} alt="" />
      <h2>
        {props.title} {props.note && <small>{props.note}</small>}
      </h2>
      {props.children}
    </header>
  );
}

export function CardFace({ card, catalogue, art }: Props & { card: string }) {
  return (
    <>
      <img src={art(`card-${card}`)} alt="" width="120" height="90" />
      <strong>{catalogue.cards[card]?.name}</strong>
      <span>{catalogue.cards[card]?.text}</span>
    </>
  );
}
