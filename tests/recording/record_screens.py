"""`make screens`: records the golden screens, and the pictures in the docs."""

from PIL import Image

from blackjack.core.rules import Rules
from host_sim.sim.pictures import as_image, as_text
from host_sim.sim.recorder import Recorder
from host_sim.solver.chart import chart_picture
from host_sim.virtual.chips import SH1106
from tests.conftest import ROOT
from tests.helpers.playing import new_game
from tests.helpers.scenes import SCENES, SPLIT, play_scene
from tests.recording.wiring_picture import wiring_picture

GOLDEN = ROOT / "tests" / "golden"
PICTURES = ROOT / "docs" / "pictures"
STRIPS = {
    "table": ("home", "classic_soft", "classic_twelve_cards"),
    "casino": ("casino_bet", "casino_insurance", "casino_four_results"),
    "coach": ("hint", "correction", "odds"),
    "drills": ("trainer_weakest", "skills", "decks_drill"),
    "ramp": ("ramp", "ramp_bet", "casino_ramp"),
    "checkout": ("checkout_score", "checkout_to_show", "ending"),
    "menus": ("place_opens", "places_locked", "rules"),
    "crowd": ("crowd_turn", "crowd_no_totals", "crowd_result"),
    "challenge": ("challenge", "challenge_result", "challenge_match"),
    "tour": ("tour", "tour_lesson_chart", "tour_result"),
}
FILM_CARDS = "TS 6D 4H KC 7D 9S  8S 5D 8H QC 3S KH JD 7H  TS 5C AS 6H 6C 4D KH TD 9H 2S 8C"
FILM_SCRIPT = f"""
    wait:900 S wait:400 S wait:400 H wait:900 S S wait:300 H wait:300 H wait:1500
    H wait:500 hold:S H wait:1500 {SPLIT} hold:H S wait:1800 S wait:900 H wait:1200
"""


def save_strip(name, pictures):
    images = [as_image(picture, 2, border=3).convert("RGBA") for picture in pictures]
    width, height = images[0].size
    strip = Image.new("RGBA", ((width + 8) * len(images) - 8, height))
    for index, image in enumerate(images):
        strip.paste(image, ((width + 8) * index, 0))
    strip.save(PICTURES / f"{name}.png")


def main():
    for path in GOLDEN.iterdir():
        path.unlink()
    pictures = {name: play_scene(name).picture() for name in SCENES}
    for name, picture in pictures.items():
        (GOLDEN / f"{name}.txt").write_text(as_text(picture), newline="\n")
    for name, scenes in STRIPS.items():
        save_strip(name, [pictures[scene] for scene in scenes])

    mistaken = new_game()
    mistaken.chip = mistaken.wires.chip = SH1106(strict=False)
    save_strip("sh1106_symptom", [mistaken.do("").picture()])
    chart_picture(Rules()).save(PICTURES / "chart.png")

    game = new_game(FILM_CARDS, holds_made=1).do("")
    recorder = Recorder(game)
    game.do(FILM_SCRIPT)
    recorder.save(PICTURES / "game.gif", border=3)
    wiring_picture().save(PICTURES / "wiring.png")


if __name__ == "__main__":
    main()
