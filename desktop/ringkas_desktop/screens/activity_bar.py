"""The strip near the bottom of a screen that shows the `Activity`."""

from PySide6.QtWidgets import QFrame

from ringkas_desktop.look import controls
from ringkas_desktop.look.controls import Label, ProgressBar, button, icon_button, row
from ringkas_desktop.state.activity import Activity
from ringkas_desktop.translation import tr


class ActivityBar(QFrame):
    def __init__(self, activity: Activity) -> None:
        super().__init__()
        self._activity = activity
        self.text, self.progress = Label().wrapped(), ProgressBar()
        self.progress.setFixedWidth(140)
        self.offer = button(tr("Cancel"), self._accept_offer, "link")
        self._dismiss = icon_button("close", tr("Dismiss"), activity.dismiss)
        items = (self.text, self.progress, self.offer, self._dismiss)
        self.setLayout(row(*items, gap=6, margins=(20, 5, 10, 5)))
        activity.changed.connect(self._show_news)
        self._show_news()

    def _accept_offer(self) -> None:
        if self._activity.news and self._activity.news.action:
            self._activity.news.action[1]()

    def _show_news(self) -> None:
        news = self._activity.news
        controls.show_if(self, bool(news))
        if not news:
            self.text.clear()
            return
        controls.restyle(self, "failure" if news.failed else "news")
        if news.text != self.text.text():
            self.text.setText(news.text)
            controls.announce(self, news.text)
        self.progress.setVisible(bool(news.steps))
        self.progress.show_steps(*news.steps or (0, 2))
        self._dismiss.setVisible(not news.steps)
        self.offer.setVisible(bool(news.action))
        if news.action:
            self.offer.setText(news.action[0])
            self.offer.setAccessibleName(news.action[0])
