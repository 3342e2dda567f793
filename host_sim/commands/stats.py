"""`stats`: a saved game's figures. It writes nothing."""

import json
from argparse import Namespace
from pathlib import Path
from typing import Any

from blackjack.game.challenge_record import best_tries, code_text
from blackjack.game.checkout_record import Results
from blackjack.game.profile import CHECKOUT, Profile
from blackjack.game.readiness import is_ready
from blackjack.game.road import ROAD, stop_numbered
from blackjack.game.skill_words import skill_name
from blackjack.game.skills import SKILL_COUNT, SkillRecord
from blackjack.game.stop import stars_at
from blackjack.save import codec
from host_sim.commands.options import Option, add_json
from host_sim.errors import UserError
from host_sim.sim.save_files import read_save
from host_sim.sim.simulator import players_save_path

EXAMPLE = "--save game.sav --json"
_COUNTERS = ("rounds", "won", "lost", "pushed", "naturals", "decisions", "good_decisions")


def add_options(option: Option) -> None:
    option("--save", type=Path, metavar="FILE", help="read this, not the simulator's own game")
    add_json(option)


def run(arguments: Namespace) -> None:
    path = arguments.save or players_save_path()
    if not arguments.save and not path.exists():
        raise UserError(f"nothing has been played yet, so there is no {path}; name one with --save")
    report = figures(codec.decode(read_save(path), bytes))
    print(json.dumps(report) if arguments.json else _as_text(report))


def figures(profile: Profile) -> dict[str, Any]:
    classic, casino = (
        {name: getattr(statistics, name) for name in _COUNTERS} for statistics in profile.statistics
    )
    casino["rules"] = profile.casino.rules.name()
    table = profile.casino
    casino["bankroll"] = table.halves / 2 if table.halves % 2 else table.bankroll
    casino["best_bankroll"] = profile.statistics[1].best_bankroll
    casino["players"] = table.others + 1
    casino["cards_left"] = table.shoe.remaining
    stops = [stop_numbered(number) for number in sorted(ROAD)]
    stars = [stars_at(profile, stop.number) for stop in stops]
    rows = [
        {"place": stop.place, "topic": " ".join(stop.topic.split()), "stars": earned}
        for stop, earned in zip(stops, stars, strict=True)
    ]
    tour = {
        "stops": len(stops),
        "passed": sum(map(bool, stars)),
        "stars": sum(stars),
        "by_stop": rows,
    }
    challenges = [
        {"code": code, "score": score, "par": par} for code, score, par in best_tries(profile)
    ]
    return {
        "classic": classic,
        "casino": casino,
        "tour": tour,
        "challenges": challenges,
        "skills": _skills(profile),
        "checkouts": _checkouts(profile),
        "ready": is_ready(profile),
    }


def _skills(profile: Profile) -> list[dict[str, Any]]:
    tallies = map(SkillRecord(profile).tally, range(SKILL_COUNT))
    return [
        {"skill": skill_name(skill).lower(), "asked": asked, "right": right}
        for skill, (asked, right) in enumerate(tallies)
    ]


def _checkouts(profile: Profile) -> list[dict[str, Any]]:
    """The latest first."""
    return [
        dict(zip(("asked", "right"), result.score(), strict=True))
        | {
            "own_table": result.stop == CHECKOUT,
            "stars": result.stars,
            "ready": bool(result.is_ready),
        }
        for result in Results(profile).latest.used()
        if result.is_finished
    ]


def _as_text(report: dict[str, Any]) -> str:
    lines = [f"{'':16}{'Classic':>14}{'Casino':>14}"]
    for name, value in report["casino"].items():
        label = name.replace("_", " ").capitalize()
        lines.append(f"{label:16}{report['classic'].get(name, ''):>14} {value:>13}")
    tour = report["tour"]
    lines += ["", f"Tour: {tour['passed']} of {tour['stops']} stops passed, {tour['stars']} stars"]
    lines += [f"  {'*' * row['stars']:4}{row['place']}" for row in tour["by_stop"] if row["stars"]]
    if asked := [row for row in report["skills"] if row["asked"]]:
        lines += ["", f"{'Skill, lately':16}{'Right':>14}{'Asked':>14}"]
        lines += [
            f"{row['skill'].capitalize():16}{row['right']:>14}{row['asked']:>14}" for row in asked
        ]
    if report["checkouts"]:
        lines += ["", "Check-outs, the latest first"]
        for row in report["checkouts"]:
            note = "" if row["own_table"] else ", at the penthouse"
            lines.append(f"  {'*' * row['stars']:4}{row['right']} of {row['asked']} right{note}")
        lines.append("You are ready." if report["ready"] else "Not ready yet.")
    if report["challenges"]:
        lines += ["", f"{'Challenge':16}{'Score':>14}{'Par':>14}"]
    for row in report["challenges"]:
        lines.append(f"{code_text(row['code']):16}{row['score']:>+14}{row['par']:>+14}")
    return "\n".join(lines)
