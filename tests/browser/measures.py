"""What a table's screen gives its room to."""

TABLET = 1024, 768
LEAST_SHARE = {(390, 844): 0.5, TABLET: 0.5, (1366, 650): 0.4, (320, 640): 0.4, (844, 390): 0.35}
"""Of the window, by its size, that the board has while a player is to move."""
MOST_WORDS = 50

BOARD_SHARE = """() => {
    const [art, view] = ["ground", "viewport"].map((part) =>
        document.querySelector(`[data-part=${part}]`).getBoundingClientRect());
    const common = (from, to) => Math.min(art[to], view[to]) - Math.max(art[from], view[from]);
    return (common("left", "right") * common("top", "bottom")) / (innerWidth * innerHeight);
}"""

# A number counts as a word. Text for screen readers alone is clipped to a pixel.
WORDS = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const isClipped = (part) => part !== null
        && (getComputedStyle(part).clipPath === "inset(50%)" || isClipped(part.parentElement));
    const words = [];
    while (walker.nextNode()) {
        const { data, parentElement: parent } = walker.currentNode;
        if (parent.closest("[data-part=board]") || isClipped(parent)) continue;
        if (!parent.checkVisibility({ visibilityProperty: true })) continue;
        words.push(...data.split(/\\s+/).filter((word) => /[\\p{L}\\p{N}]/u.test(word)));
    }
    return words;
}"""

SCROLLING = """() => [document.documentElement, ...document.querySelectorAll("main, main *")]
    .filter((element) => element === document.documentElement
        || /auto|scroll/.test(getComputedStyle(element).overflowY))
    .filter((element) => element.scrollHeight > element.clientHeight + 1
        || element.scrollWidth > element.clientWidth + 1)
    .map((element) => element.cloneNode().outerHTML)"""

SMALL_CONTROLS = """() => [...document.querySelectorAll("button:enabled, a[href]")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true })
        && !control.closest("[inert], .until-focused") && !control.dataset.target)
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.ariaLabel ?? control.textContent)"""

LAID_OUT = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(LAID_OUT)


def board_share(page):
    """The share of the window in which the board's art can be seen."""
    return page.evaluate(BOARD_SHARE)


def words_beside_the_board(page):
    return page.evaluate(WORDS)


def scrolling_parts(page):
    return page.evaluate(SCROLLING)


def small_controls(page):
    """Those beside the board that are less than a fingertip across."""
    return page.evaluate(SMALL_CONTROLS)


def overlap(one, other):
    """The share of the first box that the second covers."""
    across, down = (
        min(one[at] + one[size], other[at] + other[size]) - max(one[at], other[at])
        for at, size in (("x", "width"), ("y", "height"))
    )
    return max(across, 0) * max(down, 0) / one["width"] / one["height"]


def boxes(visitor, css):
    return [part.bounding_box() for part in visitor.page.locator(f"{css} >> visible=true").all()]
