import type { Props } from "./types";

/** What happened at each scene. It is also the key to the emblems in the case files. */
export function Crimes({ catalogue, art }: Props) {
  return (
    <section class="lineup-box">
      <h2>The crimes</h2>
      <ul class="lineup-crimes">
        {Object.entries(catalogue.scenes).map(([scene, { name, crime }]) => (
          <li key={scene}>
            <img src={art(`emblem-${scene}`)} alt="" />
            <span>
              <strong>{name}</strong> {crime}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
