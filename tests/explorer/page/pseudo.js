// Reads the pseudo-language back as English, and finds the words that escaped it or do not fit.
{
  const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  const ATTRIBUTES = ["aria-label", "title", "alt", "placeholder"];
  const SLACK = 1.5;
  const isOn = () => document.documentElement.lang === explorer.pseudo[0];
  const anyLetter = () => new RegExp(`[${explorer.pseudo[1]}${explorer.pseudo[2]}]`, "g");

  explorer.inEnglish = (text) =>
    text.replace(anyLetter(), (letter) => PLAIN[explorer.pseudo[1].indexOf(letter)] ?? "");

  function* textNodes() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      // Each language is offered by its own name.
      if (!walker.currentNode.parentElement.closest("noscript, code, option[lang]")) {
        yield walker.currentNode;
      }
    }
  }

  explorer.plainWords = () => {
    if (!isOn()) return {};
    const texts = [document.title, ...[...textNodes()].map((node) => node.data)];
    for (const name of ATTRIBUTES) {
      texts.push(...[...document.querySelectorAll(`[${name}]`)].map((it) => it.getAttribute(name)));
    }
    const words = texts.flatMap((text) =>
      (text.match(/[A-Za-z][A-Za-z\d]+|\d+[A-Z][A-Z\d]*/g) ?? []).map((word) => [word, text]),
    );
    return Object.fromEntries(words.map(([word, text]) => [word, explorer.inEnglish(text)]));
  };

  const sticksOut = (inner, outer, [start, end]) =>
    inner[start] < outer[start] - SLACK || inner[end] > outer[end] + SLACK;

  /** What can be scrolled to is not clipped, but no page may scroll sideways. */
  const isClipped = (node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const { left, right, top, bottom, width } = range.getBoundingClientRect();
    // A line's box is higher than its letters, so up and down only its middle counts.
    const half = range.getClientRects()[0]?.height / 3;
    const text = { left, right, top: top + half, bottom: bottom - half };
    const axes = { overflowX: ["left", "right"], overflowY: ["top", "bottom"] };
    let isCut = false;
    for (let box = node.parentElement; width && box !== document.body; box = box.parentElement) {
      const [style, edges] = [getComputedStyle(box), box.getBoundingClientRect()];
      if (style.display === "contents") continue;
      // It is for screen readers alone.
      if (edges.width <= 1 || style.clipPath === "inset(50%)") return false;
      for (const [overflow, ends] of Object.entries(axes)) {
        if (["auto", "scroll"].includes(style[overflow])) delete axes[overflow];
        else if (style[overflow] !== "visible" || box.matches("button, summary")) {
          isCut ||= sticksOut(text, edges, ends);
        }
      }
      if (box.matches("dialog")) break;
    }
    const window = { left: 0, right: document.documentElement.clientWidth };
    return isCut || Boolean(width && axes.overflowX && sticksOut(text, window, axes.overflowX));
  };

  const isTooNarrow = (select) => {
    const style = getComputedStyle(select);
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font: style.font });
    const padding = Number.parseFloat(style.paddingLeft) + Number.parseFloat(style.paddingRight);
    const height = select.clientHeight - 2 * Number.parseFloat(style.paddingTop);
    const lines = Math.floor(height / (1.15 * Number.parseFloat(style.fontSize)));
    const room = (select.clientWidth - padding) * (style.whiteSpace === "normal" ? lines : 1);
    return pen.measureText(select.selectedOptions[0]?.text).width > room;
  };

  explorer.clipped = () => {
    if (!isOn()) return [];
    // The board's camera crops it on purpose.
    const isSeen = (element) =>
      element.checkVisibility({ visibilityProperty: true }) &&
      !element.closest("svg, [data-part=language]");
    const nodes = [...textNodes()].filter(
      (node) => anyLetter().test(node.data) && isSeen(node.parentElement) && isClipped(node),
    );
    const selects = [...document.querySelectorAll("select")].filter(isSeen).filter(isTooNarrow);
    const texts = [
      ...nodes.map((it) => it.data),
      ...selects.map((it) => it.selectedOptions[0].text),
    ];
    return texts.map(explorer.inEnglish);
  };
}
