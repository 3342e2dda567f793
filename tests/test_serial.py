"""`flash` and `doctor` over a stand-in for the serial port. tests/pico uses the real one."""

import ast
import subprocess

import pytest

from host_sim.device import bundle
from host_sim.device.doctor import Doctor
from host_sim.device.runtime import Runtime
from host_sim.device.serial_board import BoardError, SerialBoard
from host_sim.text.board_files import load_board
from host_sim.virtual.chips import SSD1306, receive_i2c
from tests.playing import Panel
from tests.test_flashing import contents, put

# Runs each line of its input as the raw REPL would, and passes for a Pico.
REPL = """
import sys
namespace = {}
while True:
    code, printed = eval(sys.stdin.readline()), []
    namespace["print"] = printed.append
    try:
        exec(code, namespace)
        namespace["runtime"] = lambda: ("micropython", (1, 24, 0), "a Pico with RP2040")
        print(repr((chr(10).join(printed).encode(), b"")))
    except Exception as error:
        print(repr((b"", repr(error).encode())))
"""


class Transport:
    def __init__(self, process):
        self.process, self.serial, self.typed = process, self, b""

    def exec_raw(self, code, timeout):
        self.process.stdin.write(f"{code!r}\n".encode())
        self.process.stdin.flush()
        return ast.literal_eval(self.process.stdout.readline().decode())

    def write(self, data):
        self.typed += data

    enter_raw_repl = exit_raw_repl = read_until = close = lambda *_, **__: None


@pytest.fixture
def transport(micropython_path, tmp_path, monkeypatch):
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([micropython_path, "-c", REPL], cwd=tmp_path, **pipes) as process:
        stand_in = Transport(process)
        monkeypatch.setattr("host_sim.device.serial_board._open", lambda _port: stand_in)
        yield stand_in
        process.kill()


def test_flash_installs_verifies_and_restarts(command, transport, tmp_path):
    theirs = {"blackjack_data/save": b"save"}
    put(tmp_path, {**theirs, "main.py": b"theirs", "blackjack/ports/launcher.py": b"stale"})
    assert command("flash", "--port", "a port")[0] == 0
    game = bundle.for_micropython(load_board("pico"))
    assert contents(tmp_path) == {**game, **theirs, "main.py.kept1": b"theirs"}
    assert transport.typed == b"\x04"


def test_a_name_stays_text_and_a_boards_error_is_named(transport, tmp_path):
    name = "it's \"') + 1 #\\.py"
    with SerialBoard("a port") as board:
        board.write(name, b"", lambda _: None)
        assert contents(tmp_path) == {name: b""}
        with pytest.raises(BoardError, match="OSError"):
            board.remove("missing")


class Bench:
    """Answers the doctor's probes as a board with one fault would."""

    def __init__(self, low=(), loose=(), answers=(0x3C,), pins=(4, 5)):
        self.low, self.loose, self.answers, self.pins = low, loose, answers, pins
        self.chip = SSD1306()

    def runtime(self):
        return Runtime("MicroPython", (1, 25, 0), "a Pico with RP2040")

    def load(self, probe):
        pass

    def call(self, function, *arguments):
        if function == "level":
            pin, pull_up = arguments
            return pin not in self.low and (pull_up or pin not in self.loose)
        if function == "scan":
            return list(self.answers) if arguments == self.pins else []
        if function == "write_i2c":
            receive_i2c(self.chip, arguments[1])
            return len(arguments[1])
        return "1.0.0" if function == "game_version" else ""


@pytest.mark.parametrize(
    ("fault", "finding"),
    [
        ({"pins": (5, 4)}, "SDA and SCL are swapped"),
        ({"low": (5,)}, "SCL (GP5) is held low"),
        ({"answers": (), "loose": (4,)}, "SDA (GP4) looks unconnected"),
        ({"answers": (), "loose": (4, 5)}, "Check its 3V3 and GND"),
        ({"answers": (0x68,)}, "0x68 answers, but"),
        ({"low": (14,)}, "Button H (GP14) is stuck"),
    ],
)
def test_doctor_names_the_wrong_wire(capsys, fault, finding):
    doctor = Doctor(Bench(**fault), None)
    doctor.examine(0)
    assert doctor.problems == 1
    assert finding in capsys.readouterr().out


def test_doctor_passes_a_sound_board_and_draws_its_pattern():
    bench = Bench()
    doctor = Doctor(bench, None)
    doctor.examine(0)
    assert doctor.problems == 0
    assert Panel(bench.chip.picture()).shows("Test pattern")
