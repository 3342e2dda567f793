"""Gives an emulated Pico a serial port on loopback, which mpremote opens as socket://."""

import select
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from host_sim.dev.emulator.pico import Pico


@contextmanager
def serial_port(pico: Pico) -> Iterator[str]:
    """The Pico runs in a thread of its own until the block ends."""
    done = threading.Event()
    with socket.create_server(("127.0.0.1", 0)) as server:
        thread = threading.Thread(target=_serve, args=(pico, server, done), daemon=True)
        thread.start()
        try:
            yield f"socket://127.0.0.1:{server.getsockname()[1]}"
        finally:
            done.set()
            thread.join()


def _serve(pico: Pico, server: socket.socket, done: threading.Event) -> None:
    while not done.is_set():
        pico.run(1)
        if select.select([server], [], [], 0)[0]:
            with server.accept()[0] as client, suppress(ConnectionError):
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                _relay(pico, client, done)


def _relay(pico: Pico, client: socket.socket, done: threading.Event) -> None:
    typed = b""
    sent = len(pico.serial_output)
    while not done.is_set():
        if select.select([client], [], [], 0)[0]:
            if not (data := client.recv(4096)):
                return
            typed += data
        typed = typed[pico.type(typed) :]
        pico.run(0.25)
        client.sendall(pico.serial_output[sent:])
        sent = len(pico.serial_output)
