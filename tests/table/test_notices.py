"""A table stores codes, and makes its words when a frame is built."""

from typing import get_args

from caseboard.table.commands import End, Pause, Resign, Return, Say, StandIn
from caseboard.table.entries import NoticeCode, decode_entry
from caseboard.table.notice_text import SENTENCES
from tests.table.play.test_votes import voting
from tests.table.sitting import Sitting


def test_every_code_has_a_sentence():
    assert set(SENTENCES) == set(get_args(NoticeCode))


def test_no_sentence_of_the_log_is_stored():
    sitting, (voter, _) = voting(3)
    sitting.do("host", Pause(True))
    sitting.do("host", Pause(False))
    sitting.do(voter, Say(space="museum"))
    sitting.do(voter, StandIn(voter))
    sitting.make_automatic_move()
    sitting.do(voter, Return())
    sitting.act(sitting.table.decider, "vote:no")
    sitting.do(voter, Resign())
    sitting.do("host", End())
    told, stored = sitting.log(voter), b"".join(sitting.stored).decode()
    assert {"Look here: Museum.", "The vote fails, 1 to 2. Name Joker: not now."} <= set(told)
    assert [words for words in (*told, "Name Joker") if words in stored] == []


def test_words_are_made_when_they_are_read(monkeypatch):
    sitting = Sitting("gotham", ["human", "easy"])
    monkeypatch.setitem(SENTENCES, "joined", "Llega {name}.")
    assert sitting.log(None) == ["Llega Ada."]


def test_a_tables_own_ending_has_a_code_beside_its_sentence():
    sitting = Sitting("gotham", ["human", "human"]).start()
    sitting.do(0, Resign())
    outcome = sitting.frame(None).outcome
    assert (outcome.reason, outcome.code) == ("Ada resigned.", "resigned")
    assert sitting.table.record().outcome == outcome


def test_the_sentences_of_version_1_open_as_they_were_written():
    sitting, (voter,) = voting(2)
    for fact in (
        '{"is":"vote","action":"guess:joker","label":"Name Joker","proposer":1,"yes":[1],"no":[],'
        '"waiting":[2]}',
        '{"is":"notice","text":"Ada {appeals}.","audience":[1,2]}',
        '{"is":"said","seat":1,"text":"Look here: Old Museum.","space":"museum"}',
        '{"is":"ended","outcome":{"winners":[],"reason":"Time for tea."}}',
    ):
        sitting.commit(decode_entry(f'{{"at":1,"facts":[{fact}]}}'))
    assert sitting.log(voter)[-3:] == ["Ada {appeals}.", "Look here: Old Museum.", "Time for tea."]
    assert sitting.frame(None).outcome.reason == "Time for tea."
