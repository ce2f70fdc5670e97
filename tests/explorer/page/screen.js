// Reads the page as a person meets it. It knows roles, words and data-* attributes, and no class.
{
  const CONTROLS = "button, a[href], input, textarea, select, summary";
  const tidy = (text) => explorer.inEnglish(text).replace(/\s+/g, " ").trim();
  const GREYED_MS = 700;
  let controls = [];

  const isUsable = (element) =>
    !element.matches(":disabled, [inert] *") &&
    element.checkVisibility({ visibilityProperty: true });

  const nameOf = (element) =>
    tidy(element.ariaLabel ?? (element.labels?.[0] ?? element).textContent);

  const describe = (element, index) => ({
    index,
    name: nameOf(element),
    kind: element.type ?? element.localName,
    value: tidy(element.selectedOptions?.[0]?.text ?? ""),
    options: [...(element.options ?? [])].map((option) => tidy(option.text)),
    is_on: element.checked || element.ariaPressed === "true",
    data: { ...element.dataset },
  });

  /** All that is in the page, seen or hidden: its words, and each picture as "[name|alt]". */
  const content = () => {
    const parts = [document.title];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_ALL);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (node instanceof Text) parts.push(node.data);
      else if (node instanceof HTMLImageElement) {
        // A card that has been played has the same picture as one in a hand.
        const place = node.closest("[data-part=in-effect]") ? "in-effect-" : "";
        parts.push(`[${place}${node.src.match(/([\w-]+)\.svg/)?.[1]}|${node.alt}]`);
      } else if (node instanceof HTMLElement) {
        parts.push(node.ariaLabel, node.title, node instanceof HTMLInputElement && node.value);
      }
    }
    return tidy(parts.filter(Boolean).join(" "));
  };

  /** A page whose code or table has yet to arrive is empty, but for a line that says so. */
  explorer.isLoading = () =>
    navigator.onLine && !document.querySelector("main > :not([role=status])");

  const read = () => {
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    const textOf = (css) => [...document.querySelectorAll(css)].map((it) => tidy(it.textContent));
    controls = [...(dialog ?? document).querySelectorAll(CONTROLS)].filter(isUsable);
    return {
      path: location.pathname,
      table: { ...document.querySelector("[data-step]")?.dataset },
      dialog: dialog ? tidy(dialog.querySelector("h2").textContent) : null,
      controls: controls.map(describe),
      content: content(),
      code: document.querySelector("[data-code]")?.dataset.code ?? null,
      question: textOf("[data-part=question] h2")[0] ?? null,
      notes: textOf("[aria-live=polite] p > strong"),
      faces: [...document.querySelectorAll("[aria-live=assertive] [role=img]")].map(nameOf),
      has_scene: textOf("button").includes("Skip"),
      sent_by_timers: explorer.sentByTimers.splice(0),
      plain_words: explorer.plainWords(),
      clipped: explorer.clipped(),
      has_timer: Boolean(document.querySelector("[role=timer]")),
    };
  };

  /** Whenever this changes, the page takes no tap for a moment. */
  const situation = () => {
    const { seat, player } = document.querySelector("[data-step]")?.dataset ?? {};
    const has = (css) => Boolean(document.querySelector(css));
    return [seat, player, has("[data-take-back]"), has("[data-skip]")].join();
  };

  /** The content now, and the screen `ms` later; or null for that, if the page is not calm. */
  explorer.look = async (relayed, ms) => {
    const glimpsed = ms ? content() : null;
    let before = situation();
    const pass = (time) => {
      before = situation();
      return explorer.passTime(time);
    };
    await explorer.holdingMessages(async () => {
      // One scene follows another only as each one's time is up.
      // A page that is kept from its reply for long would give its socket up.
      for (let left = ms; left > 0 && !explorer.awaitsReply; left -= 1000) {
        await pass(Math.min(left, 1000));
      }
      // A control that arrives greyed out is worth a short wait.
      if (document.querySelector("[aria-disabled=true]")) await pass(GREYED_MS);
      while (situation() !== before) await pass(GREYED_MS);
    });
    return JSON.stringify([glimpsed, (await explorer.isCalm(relayed)) ? read() : null]);
  };

  explorer.control = (index) => controls[index];

  /** A point at which a finger would hit the control, `across` its width if it can; or null. */
  explorer.aim = async (index, across) => {
    const control = controls[index];
    const pointOn = () => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const points = [across, 0.5].flatMap((right) =>
        [0.5, 0.15, 0.85].map((down) => [x + right * width, y + down * height].map(Math.round)),
      );
      return points.find((point) => control.contains(document.elementFromPoint(...point)));
    };
    // The browser lays out what has changed size only as it draws.
    await explorer.realFrame();
    // The board is moved by its own camera, and is never scrolled.
    if (!pointOn() && !control.dataset.target) {
      control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
      await explorer.realFrame();
    }
    return pointOn() ?? null;
  };
}
