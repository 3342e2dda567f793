"""Every screen, by the name that others know it by. One is loaded only while it is open."""

PACKAGE = "blackjack.screens."
ROUTES = {
    "title": "home.title:TitleScreen",
    "menu": "home.menu:MenuScreen",
    "notice": "home.notice:NoticeScreen",
    "save_trouble": "home.notice:SaveTroubleScreen",
    "reset": "home.notice:ResetScreen",
    "broke": "home.notice:BrokeScreen",
    "statistics": "home.statistics:StatisticsScreen",
    "help": "home.help:HelpScreen",
    "table": "table.table:TableScreen",
    "more": "table.more:MoreScreen",
    "odds": "table.odds:OddsScreen",
    "count_question": "table.count_question:CountQuestionScreen",
    "strategy_drill": "trainer.strategy_drill:StrategyDrillScreen",
    "drill_map": "trainer.drill_map:DrillMapScreen",
    "count_drill": "trainer.count_drill:CountDrillScreen",
    "count_run": "trainer.count_drill:CountRunScreen",
}

PLACES = ("title", "table", "strategy_drill", "count_drill")  # to start at, by the saved place
HOME = "title"  # where going back leads when nothing lies beneath
RESIDENT = "table"  # never let go, so that a hand is always one press away
SAVE_TROUBLE = "save_trouble"
