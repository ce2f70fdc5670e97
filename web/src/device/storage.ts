import { Store } from "../app/store";

const FORMAT = 1;

/** A store that outlives the page. Where the browser forbids storage, it lasts for the visit. */
export class Saved<T extends object> extends Store<T> {
  private readonly key: string;

  constructor(
    name: string,
    private readonly defaults: T,
    private readonly area: "localStorage" | "sessionStorage" = "localStorage",
  ) {
    super(defaults);
    // Servers under different base paths share an origin, and so its storage.
    this.key = `caseboard/${FORMAT}${new URL(document.baseURI).pathname}${name}`;
    this.value = this.read();
    addEventListener("storage", (event) => event.key === this.key && this.set(this.read()));
  }

  update(changes: Partial<T>): void {
    this.set({ ...this.value, ...changes });
    try {
      window[this.area].setItem(this.key, JSON.stringify(this.value));
    } catch {
      // Full or forbidden: the value is still held in memory.
    }
  }

  private read(): T {
    try {
      return { ...this.defaults, ...JSON.parse(window[this.area].getItem(this.key) ?? "{}") };
    } catch {
      return this.value;
    }
  }
}
