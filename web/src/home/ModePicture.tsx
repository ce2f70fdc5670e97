/** Each way to sit down, drawn for those who cannot read its name. */

import { useSite } from "../app/site";
import * as css from "./ModePicture.module.css";
import type { Mode } from "./modes";

/** A head and shoulders, about 16 across, in the colour of the nth seat. */
function Person({ x, y, nth, size = 1 }: { x: number; y: number; nth: number; size?: number }) {
  const fill = Object.values(useSite().colours)[nth];
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`} fill={fill} stroke="none">
      <circle cy="-5" r="4.6" />
      <path d="M-8 9q0-8.5 8-8.5t8 8.5z" />
    </g>
  );
}

const PICTURES = {
  play: <path d="M27 11v26l22-13z" fill="currentColor" />,
  phones: [12, 36, 60].map((x, nth) => (
    <g key={x} transform={`translate(${x} 24) rotate(${(nth - 1) * 7})`}>
      <rect class={css.screen} x="-9" y="-17" width="18" height="34" rx="3.5" />
      <path d="M-2 13h4" />
      <Person x={0} y={-2} nth={nth} size={0.75} />
    </g>
  )),
  oneScreen: (
    <>
      <Person x={9} y={30} nth={0} size={1.1} />
      <Person x={36} y={11} nth={1} size={1.1} />
      <Person x={63} y={30} nth={2} size={1.1} />
      <rect class={css.screen} x="19" y="21" width="34" height="24" rx="3.5" />
      <path d="M30 27h12v12H30zM33.5 30.5v.01M38.5 35.5v.01" />
    </>
  ),
  settings: <path d="M22 17h28M22 31h28M30 12v10M42 26v10" stroke-width="3" />,
};

export function ModePicture({ name }: { name: Mode["picture"] }) {
  return (
    <svg class={css.picture} viewBox="0 0 72 48" aria-hidden="true">
      {PICTURES[name]}
    </svg>
  );
}
