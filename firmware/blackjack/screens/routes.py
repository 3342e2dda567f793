"""Every screen, by the name that others know it by. One is loaded only while it is open."""

PACKAGE = "blackjack.screens."
ROUTES = {
    "title": "home.title:TitleScreen",
    "home": "home.home:HomeScreen",
    "statistics": "home.statistics:StatisticsScreen",
    "settings": "home.settings:SettingsScreen",
    "coach": "home.settings:CoachScreen",
    "reset": "home.settings:ResetScreen",
    "help": "home.help:HelpScreen",
    "notice": "home.notice:NoticeScreen",
    "save_trouble": "home.notice:SaveTroubleScreen",
    "table": "table.table:TableScreen",
    "more": "table.more:MoreScreen",
    "odds": "table.odds:OddsScreen",
    "table_menu": "table.menu:TableMenuScreen",
    "rules": "table.rules:RulesScreen",
    "presets": "table.rules:PresetsScreen",
    "limits": "table.rules:LimitsScreen",
    "broke": "table.broke:BrokeScreen",
    "count_question": "table.count_question:CountQuestionScreen",
    "shoe_report": "table.shoe_report:ShoeReportScreen",
    "trainer": "trainer.menu:TrainerScreen",
    "chart": "trainer.chart:ChartScreen",
    "progress": "trainer.chart:ProgressScreen",
    "strategy_drill": "trainer.flash_cards:StrategyDrillScreen",
    "index_drill": "trainer.flash_cards:IndexDrillScreen",
    "index_list": "trainer.index_list:IndexListScreen",
    "count_drill": "trainer.menu:CountDrillScreen",
    "count_run": "trainer.count_run:CountRunScreen",
    "quiz_drill": "trainer.quiz_drill:QuizDrillScreen",
    "tour": "tour.map:MapScreen",
    "stop": "tour.map:StopScreen",
    "lesson": "tour.lesson:LessonScreen",
    "tour_table": "tour.table:TourTableScreen",
    "tour_question": "tour.questions:TourQuestionScreen",
    "table_choice": "tour.table_choice:TableChoiceScreen",
    "tour_result": "tour.result:ResultScreen",
}

# Where the game starts, by `Profile.place`.
PLACES: "tuple[str, ...]" = ("title", "table", "strategy_drill", "count_drill", "tour_table")
HOME = "home"  # where going back leads when nothing lies beneath
RESIDENT = "table"  # never let go, so that a hand is always one press away
SAVE_TROUBLE = "save_trouble"
