"""A clickable board for Jupyter. It needs the `notebook` extra."""

from pathlib import Path

try:
    import anywidget
    import traitlets
except ModuleNotFoundError:
    raise ModuleNotFoundError("go9.notebook needs anywidget: pip install anywidget") from None

from .. import PASS, Error, Session

__all__ = ["SessionWidget"]

_BUTTONS = ("pass", "undo", "play-on", "resign")


class SessionWidget(anywidget.AnyWidget):
    """A board on which the person plays `session` by clicking; by default a new `Session()`.

    Clicks change that very session, so later cells can read, save or review it.
    """

    _esm = Path(__file__).with_name("board.js").read_text(encoding="utf-8")
    _css = Path(__file__).with_name("board.css").read_text(encoding="utf-8")
    _shown: "traitlets.Dict[str, object]" = traitlets.Dict().tag(sync=True)

    def __init__(self, session: Session | None = None) -> None:
        super().__init__()
        self._session = Session() if session is None else session
        self.on_msg(self._on_click)
        self.refresh()

    @property
    def session(self) -> Session:
        """The session that is being played."""
        return self._session

    def refresh(self) -> None:
        """Draws the session again after code has changed it, and lets the computer move if due."""
        try:
            if self._session.is_answer_due:
                self._show()
                self._session.answer()
        finally:
            self._show()

    def _on_click(self, _widget: object, click: dict[str, object], _buffers: object) -> None:
        # Clicks queue up while the kernel is busy. One made on an older board is dropped.
        if click.get("events") != len(self._session.events()):
            self.refresh()
            return
        try:
            # An interrupt may have left the computer to move.
            if not self._session.is_answer_due:
                self._session.act_unanswered(str(click.get("action")))
        except Error as refusal:
            self._show(f"{refusal}.")
        else:
            self.refresh()

    def _show(self, status: str | None = None) -> None:
        session = self._session
        self._shown = {
            "svg": str(session.game.to_svg(count=session.count, targets=True)),
            "status": status or _status(session),
            "actions": [action for action in _BUTTONS if _allows(session, action)],
            "open": not (session.is_over or session.is_answer_due),
            "color": str(session.color),
            "events": len(session.events()),
        }


def _allows(session: Session, action: str) -> bool:
    try:
        session.check(action)
    except Error:
        return False
    return not session.is_answer_due


def _status(session: Session) -> str:
    if session.result is not None:
        verdicts = {session.color: "You win", None: "Nobody wins"}
        verdict = verdicts.get(session.result.winner, "You lose")
        return f"{verdict}: {session.result}. You score {session.points:g}."
    if session.is_answer_due:
        return "The computer is thinking…"
    moves = session.game.moves()
    if not moves or moves[-1][0] == session.color:
        return f"You are {session.color.title()}. Your move."
    answer = moves[-1][1]
    return f"The computer {'passed' if answer == PASS else f'played {answer}'}. Your move."
