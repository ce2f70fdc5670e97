"""HTML, MathML and Markdown become the text that they showed, or say what was lost."""

import pytest

from caseboard.quiz.formats import read
from tests.quiz.formats.files import cards, found
from tests.quiz.formats.readers.test_texts import xml


def moodle(text, answer="x", extra="", form="html"):
    question = xml("shortanswer", f"<![CDATA[{text}]]>", (100, answer))
    question = question.replace("<questiontext>", f'<questiontext format="{form}">')
    return question.replace("</question>", f"{extra}</question>")


def math(inner):
    return f'<math xmlns="http://www.w3.org/1998/Math/MathML">{inner}</math>'


HALF = "<mfrac>\n <mn>1</mn>\n <mn>2</mn>\n</mfrac>"


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (math(f"<mn>2</mn>{HALF}"), "2 1/2"),
        (math(f"{HALF}<mo>&#x2062;</mo><mi>x</mi>"), "(1/2)x"),
        (math(f"{HALF}<mo>+</mo>{HALF}") + " of 8", "1/2 + 1/2 of 8"),
        (math("<mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><mi>b</mi></mfrac>"), "(a + 1)/b"),
        (math("<msup><mn>10</mn><mrow><mo>-</mo><mn>3</mn></mrow></msup>"), "10⁻³"),
        (math(f"<msup>{HALF}<mn>2</mn></msup>"), "(1/2)²"),
        (math("<msub><mi>H</mi><mn>2</mn></msub><mi>O</mi>"), "H₂O"),
        (math("<msqrt><mn>9</mn></msqrt><mo>×</mo><mroot><mn>8</mn><mn>3</mn></mroot>"), "√9 × ∛8"),
        (math("<semantics><mn>5</mn><annotation>five</annotation></semantics>"), "5"),
        ('5<span style="vertical-align:super">2</span> and x<sub>n</sub>', "5² and xₙ"),
        ("<ol type=I><li>Ice<li>Tea</ol>Cold?", "I. Ice II. Tea Cold?"),
        ('Peru<span style="display: none">Lima</span>?<!-- a <b> -->', "Peru?"),
        ("Is x<y, or R&D?", "Is x<y, or R&D?"),
        ("It is <u>&nbsp; &nbsp;</u> today.", "It is _____ today."),
        ("Who is <u>not</u> <b>here</b>?", "Who is not here?"),
        ("<![if !supportLists]>Peru?<![endif]><![odd>", "Peru?"),
        ("<div>" * 3000 + "Deep?", "Deep?"),
    ],
    ids=lambda value: value[-20:],
)
def test_html_reads_as_it_showed(source, text):
    assert found(moodle(source)) == ([(text, "x")], [])


@pytest.mark.parametrize(
    ("source", "question"),
    [
        (xml("shortanswer", "Caf&eacute; for &euro;2?", (100, "&frac12;")), ("Café for €2?", "½")),
        (xml("multichoice", "5&nbsp;&le; x &amp; y?", (100, "&pi;")), ("5 ≤ x & y?", "π")),
        (xml("shortanswer", f"Half? {math(HALF)}", (100, "yes")), ("Half? 1/2", "yes")),
        (moodle("&eacute; means?", form="plain_text"), ("&eacute; means?", "x")),
        (moodle("Who wrote _Emma_ & `a*b*c`?", form="markdown"), ("Who wrote Emma & a*b*c?", "x")),
        ("[markdown]Is 2*3*4 __even__?{=*Yes* ~[No](x.html)}", ("Is 2*3*4 even?", "Yes", "No")),
        ("Peru?{=[markdown]**Lima** ~Quito}", ("Peru?", "Lima", "Quito")),
        ("[markdown]Moon?{=1969. ~> 2000}", ("Moon?", "1969.", "> 2000")),
        ("[html]Chad?{=N&#39;Djamena#Yes ~Lima}", ("Chad?", "N'Djamena", "Lima")),
        (
            moodle("In {1:SA:=Côte d&#39;Ivoire#Yes}.").replace("shortanswer", "cloze"),
            ("In _____.", "Côte d'Ivoire"),
        ),
        (xml("cloze", "A {1:MC:=l&amp;#x27;eau~a\\}b}."), ("A _____.", "l'eau", "a}b")),
        (xml("cloze", "An {1:MR:=2~4~6}."), ("An _____.", "2", "4", "6")),
        (xml("cloze", "In {1:SA:=Lima~%0%Quito#No}."), ("In _____.", "Lima")),
        (
            moodle("Far?", "5", "<units><unit><unit_name>km</unit_name></unit></units>").replace(
                "shortanswer", "numerical"
            ),
            ("Far?", "5 km"),
        ),
    ],
    ids=range(14),
)
def test_entities_markdown_and_gaps(source, question):
    assert found(source) == ([question], [])


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (moodle('Find the area. <img src="@@PLUGINFILE@@/a.png">'), "picture"),
        (moodle("Whose flag?", extra="<image_base64>AAAA</image_base64>"), "picture"),
        (moodle("Whose flag?", extra="<image>flag.png</image>"), "picture"),
        (moodle("Who? <svg><text>1</text></svg>"), "picture"),
        ("[markdown]Whose flag? ![](a.png){=Chad}", "picture"),
        ("[html]Round?{=Ball ~<img src\\=cube.png>}", "picture"),
        ("Question,Answer,Image\nName this bird.,Wren,wren.jpg", "picture"),
        (moodle("Listen. Who sings? <audio><source src=a.ogg></audio>"), "sound"),
        (moodle('¿Qué oyes? <a href="@@PLUGINFILE@@/a.mp3">aquí</a>'), "sound"),
        ("Front,Back\nSpell what she says [sound:a.mp3],cat", "sound"),
        ("#html:true\n[sound:a.mp3]\tchat", "sound"),
        (moodle("Quel est le mot souligné ? Il <u>dort</u>."), "underline"),
        (moodle('Name the part in red: a <span style="color: red">big</span> cat'), "underline"),
        ("[markdown]What tense is the verb in bold? I **ran**.{=past}", "underline"),
        ("[html]Stress?{=<u>re</u>cord ~re<u>cord</u> ~neither}", "underline"),
        ("Question,Answer\nWhat is the underlined word? A big cat.,adjective", "underline"),
        (moodle("Pay <del>5</del> 3?"), "struck"),
        (moodle(math("<mtable><mtr><mtd><mn>1</mn></mtd></mtr></mtable>")), "formula"),
        (moodle(math("<mn>0.</mn><mover><mn>3</mn><mo>.</mo></mover>")), "formula"),
        (xml("cloze", "Even: {1:MULTIRESPONSE_S:=2~=4~5}"), "Several choices"),
        ("::Even::Even: {1:MR:=2~=4~5}", "Several choices"),
    ],
    ids=range(21),
)
def test_a_question_that_leans_on_what_was_lost_is_left_out(source, cause):
    reading = read(source.encode())
    [problem] = reading.problems
    assert (reading.questions, problem.kept, cause in problem.message) == ([], False, True)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("chat[sound:a.mp3]\tcat [anki:play:a:0]", "sound"),
        ("#html:true\nle chat\tcat<img src=cat.jpg>", "picture"),
        ("Question,Answer\nHow many cats are in the picture?,3", "picture"),
        (moodle("The <u>old</u> dog", "adjective"), "underline"),
        (moodle("<table><tr><td>x<td>1</tr><tr><td>y<td>2</table>Sum?"), "table"),
        (r"Question,Answer" "\n" r"Half?,\frac{1}{2}", "LaTeX"),
    ],
    ids=range(6),
)
def test_any_other_loss_is_told(source, cause):
    reading = read(source.encode())
    [problem] = reading.problems
    assert (len(reading.questions), problem.kept, cause in problem.message) == (1, True, True)


def test_questions_whose_pictures_only_adorn_them_can_be_kept():
    source = moodle("Capital of Peru? <img src=a.png>", "Lima")
    assert (cards(source), cards(source, lost="keep")) == ([], [("Capital of Peru?", "Lima")])
