/** What is wrong with the layout of a table's page, in words. */
// biome-ignore lint/correctness/noUnusedVariables: the tests add the call.
async function faults() {
  await Promise.allSettled([...document.images].filter(isShown).map((image) => image.decode()));
  // By the second frame, the first has been painted.
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return [...scrolling(), ...missingBoard(), ...overflowingPictures()];
}

function isShown(element) {
  return element.checkVisibility({ visibilityProperty: true });
}

function* scrolling() {
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth || scrollHeight > clientHeight) {
    yield `The page scrolls: ${scrollWidth}×${scrollHeight} in ${clientWidth}×${clientHeight}.`;
  }
}

function* missingBoard() {
  const LEAST = 150;
  const surface = document.querySelector("[data-surface]");
  for (const part of [surface, surface?.querySelector("img")]) {
    const { width, height } = part?.getBoundingClientRect() ?? { width: 0, height: 0 };
    if (Math.min(width, height) < LEAST) yield `The board is only ${width}×${height}.`;
  }
}

/** Those in the flow of the page. The board is meant to be larger than the window onto it. */
function* overflowingPictures() {
  const SLACK = 2;
  for (const picture of document.querySelectorAll(":is(img, svg):not(svg *, [data-surface] *)")) {
    const style = getComputedStyle(picture);
    if (!isShown(picture) || ["absolute", "fixed"].includes(style.position)) continue;
    // These are the layout's sizes, whatever is turned or scaled. A negative margin is meant.
    const margins = (...sides) => sum(sides.map((side) => Math.min(0, parseFloat(style[side]))));
    const width = picture.clientWidth + margins("marginLeft", "marginRight");
    const height = picture.clientHeight + margins("marginTop", "marginBottom");
    const box = boxOf(picture);
    const room = { width: widestCell(box, style) ?? box.clientWidth, height: box.clientHeight };
    if (width > room.width + SLACK || height > room.height + SLACK) {
      const sizes = `${width}×${height} in ${room.width}×${room.height}`;
      yield `A picture overflows its box, ${sizes}: ${picture.outerHTML.slice(0, 150)}`;
    }
  }
}

function boxOf({ parentElement: parent }) {
  return ["inline", "contents"].includes(getComputedStyle(parent).display) ? boxOf(parent) : parent;
}

/** For a picture that takes one column of a grid. */
function widestCell(box, { gridColumnStart, gridColumnEnd }) {
  const { display, gridTemplateColumns } = getComputedStyle(box);
  const columns = gridTemplateColumns.match(/[\d.]+(?=px)/g);
  const takesOne = gridColumnEnd === "auto" && !gridColumnStart.includes("span");
  return display.endsWith("grid") && columns && takesOne ? Math.max(...columns) : undefined;
}

function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
