"""Everything the reader can ask for, with its shortcut and its place in the menus."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from ringkas.exporting.formats import FORMATS, OPTIONAL_PARTS, USUAL_FORMAT
from ringkas_desktop.state.workspace import Screen, Workspace
from ringkas_desktop.translation import LANGUAGES, say, tr

Key = QKeySequence.StandardKey


class Commands(QObject):
    """Each screen connects itself to the commands that it carries out."""

    def __init__(self, parent: QObject, workspace: Workspace) -> None:
        super().__init__(parent)
        self._workspace, make = workspace, self._make
        self.open = make(tr("Open…"), Key.Open)
        self.open_folder = make(tr("Open a folder…"), "Ctrl+Shift+O")
        self.paste = make(tr("Paste text"), Key.Paste)
        self.attachment = make(tr("Open an attachment"), "Ctrl+I")
        self.sample = make(tr("Try a sample"))
        self.save = make(tr("Save as Word…"), Key.Save)
        self.save_each = make(tr("Save one file each…"), "Ctrl+Shift+S")
        self.save_as = {
            suffix: make(say(kind.command))
            for suffix, kind in FORMATS.items()
            if suffix != USUAL_FORMAT
        }
        self.full_text = make(tr("The full text, with its highlights"))
        self.print = make(tr("Print…"), Key.Print)
        self.close = make(tr("Close the document"), "Ctrl+W")
        self.quit = make(tr("Quit"), "Ctrl+Q")
        self.undo, self.redo = make(tr("Undo"), Key.Undo), make(tr("Redo"), Key.Redo)
        self.copy = make(tr("Copy"), Key.Copy)  # what is selected, or else the summary
        self.copy_summary = make(tr("Copy the summary"), "Ctrl+Shift+C")
        self.edit = make(tr("Change the line"), "F2")
        self.retitle = make(tr("Change the title"), "Shift+F2")
        self.note = make(tr("Add a note"), "Ctrl+M")
        self.mark = make(tr("Highlight, or stop highlighting"), "Ctrl+H")
        self.start_again = make(tr("Start again"))
        self.summary_only = make(tr("Show only the summary"), "F11")
        self.exact_length = make(tr("Type a number of words"), "Ctrl+Shift+L")
        self.guide = make(tr("Guide"), "F1")
        self.parts = [self._part(name, say(title)) for name, title in OPTIONAL_PARTS.items()]
        self.find = make(tr("Find…"), Key.Find)
        self.find_next = make(tr("Find next"), Key.FindNext)
        self.find_previous = make(tr("Find previous"), Key.FindPrevious)
        self.longer, self.shorter = make(tr("Longer"), "Ctrl+]"), make(tr("Shorter"), "Ctrl+[")
        self.shorten = make(tr("Shorten the sentences"), "Ctrl+E")
        self.focus_on = make(tr("Ask, or focus on a topic…"), "Ctrl+L")
        self.toggle = make(tr("Add or remove the sentence"), "Ctrl+D")
        self.more_options = make(tr("More options…"), "Ctrl+,")
        self.switch_view = make(tr("Switch between pages and text"), "Ctrl+T")
        self.switch_side = make(tr("Switch between document and summary"), "F6")
        self.contents = make(tr("Contents"), "Ctrl+B")
        self.next_tab = make(tr("Summary, key facts or questions"), "Ctrl+K")
        self.together = make(tr("Summarise together"), "Ctrl+J")
        self.zoom_in = make(tr("Zoom in"), Key.ZoomIn, "Ctrl+=")
        self.zoom_out = make(tr("Zoom out"), Key.ZoomOut)
        self.zoom_reset = make(tr("Usual size"), "Ctrl+0")
        self.larger_text = make(tr("Larger text"), "Ctrl+>")
        self.smaller_text = make(tr("Smaller text"), "Ctrl+<")
        self.about = make(tr("About Ringkas"))
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        self.contents.setEnabled(False)  # until a document has any
        self.shorten.setCheckable(True)
        self.summary_only.setCheckable(True)
        self.full_text.setCheckable(True)
        self.full_text.setChecked(workspace.settings.full_text)
        for signal in (
            workspace.changed,
            workspace.session.document_changed,
            workspace.history.changed,
            workspace.spotlight.moved,
            workspace.session.request_changed,
        ):
            signal.connect(self._offer_what_applies)
        self._offer_what_applies()

    def _make(self, text: str, *keys: Key | str) -> QAction:
        action = QAction(text, self)
        action.setIconText(text.removesuffix("…"))
        action.setMenuRole(QAction.MenuRole.NoRole)
        sequences = (
            QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)]
            for key in keys
        )
        action.setShortcuts(list({k.toString(): k for some in sequences for k in some}.values()))
        return action

    def _part(self, name: str, title: str) -> QAction:
        action, settings = self._make(title), self._workspace.settings

        def choose(wanted: bool) -> None:
            settings.left_out = [p for p in settings.left_out if p != name] + [name] * (not wanted)

        action.setCheckable(True)
        action.setChecked(name not in settings.left_out)
        action.toggled.connect(choose)
        return action

    def parts_menu(self, parent: QWidget) -> QMenu:
        menu = QMenu(tr("What to include"), parent)
        menu.addActions([*self.parts, self.full_text])
        return menu

    def menu_bar(self, on_look_changed: Callable[[], None]) -> QMenuBar:
        bar = QMenuBar()
        bar.setAccessibleName(tr("Menus"))
        _fill(
            bar.addMenu(tr("&File")),
            [self.open, self.open_folder, self.attachment, self.paste, self.sample],
            [self.save, self.save_each, *self.save_as.values(), self.parts_menu(bar).menuAction()],
            [self.print],
            [self.close, self.quit],
        )
        _fill(
            bar.addMenu(tr("&Edit")),
            [self.undo, self.redo],
            [self.copy, self.copy_summary],
            [self.edit, self.retitle, self.note, self.mark],
            [self.find, self.find_next, self.find_previous],
        )
        _fill(
            bar.addMenu(tr("&Summary")),
            [self.longer, self.shorter, self.exact_length, self.shorten, self.focus_on],
            [self.toggle, self.together],
            [self.more_options, self.start_again],
        )
        view = bar.addMenu(tr("&View"))
        _fill(
            view,
            [self.contents, self.next_tab, self.switch_view, self.switch_side],
            [self.summary_only],
            [self.zoom_in, self.zoom_out, self.zoom_reset],
            [self.larger_text, self.smaller_text],
        )
        system = {"system": tr("Same as the computer")}
        themes = system | {"light": tr("Light"), "dark": tr("Dark")}
        self._add_setting(view.addMenu(tr("Colours")), "theme", themes, on_look_changed)
        languages = view.addMenu("Language / Bahasa")  # to be found in either
        self._add_setting(languages, "language", system | LANGUAGES, on_look_changed)
        bar.addMenu(tr("&Help")).addActions([self.guide, self.about])
        return bar

    def _add_setting(
        self, menu: QMenu, name: str, values: dict[str, str], on_changed: Callable[[], None]
    ) -> None:
        settings, group = self._workspace.settings, QActionGroup(menu)
        for value, text in values.items():
            action = group.addAction(menu.addAction(text))
            action.setData(value)
            action.setCheckable(True)
            action.setChecked(getattr(settings, name) == value)
        group.triggered.connect(lambda action: setattr(settings, name, action.data()))
        group.triggered.connect(lambda: on_changed())

    def _offer_what_applies(self) -> None:
        workspace = self._workspace
        document, batch = workspace.session.document, workspace.batch
        reading = workspace.screen is Screen.READING
        listed = workspace.screen is Screen.FILES and not batch.working and bool(batch.summaries)
        has_pages = reading and bool(document and document.page_count)
        has_attachments = [bool(d.attachments) for d in workspace.session.documents] == [True]
        copies = [
            action for suffix, action in self.save_as.items() if FORMATS[suffix].copies_source
        ]
        for enabled, actions in (
            (reading, [self.copy, self.print, self.find, self.find_next, self.find_previous]),
            (reading, [self.longer, self.shorter, self.shorten, self.focus_on, self.more_options]),
            (reading, [self.zoom_in, self.zoom_out, self.zoom_reset, self.switch_side]),
            (reading, [self.larger_text, self.smaller_text, self.next_tab]),
            (reading or listed, [self.save, *self.save_as.values()]),
            (listed, [self.save_each]),
            (listed and len(batch.summaries) > 1, [self.together]),
            (reading and has_attachments, [self.attachment]),
            (has_pages, [self.switch_view]),
            (has_pages and len(workspace.session.documents) == 1, copies),
            (reading and bool(workspace.history.done), [self.undo]),
            (reading and bool(workspace.history.undone), [self.redo]),
            (
                reading and workspace.spotlight.sentence is not None,
                [self.toggle, self.note, self.mark],
            ),
            (reading, [self.copy_summary, self.edit, self.retitle, self.start_again]),
            (reading, [self.summary_only, self.exact_length]),
            (workspace.screen is not Screen.WELCOME, [self.close]),
        ):
            for action in actions:
                action.setEnabled(enabled)
        self.shorten.setChecked(workspace.session.request.rewrite)


def _fill(menu: QMenu, *groups: list[QAction]) -> None:
    for group in groups:
        menu.addActions(group)
        menu.addSeparator()
