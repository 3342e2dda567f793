"""Turns the readable firmware into what a board can load quickly and hold in little memory.

A step stays only while a limit needs it. This is roughly what each saves, found by taking it out.
Times are emulated MicroPython's. CircuitPython's bytes are those of its build on the 64-bit unix
port, so a board's are somewhat fewer.

Step                                       On MicroPython                 On CircuitPython
Write small constants where they are used  260 ms to start; 360 names     16 kB
Join the modules that are always loaded    230 ms to start; 9 kB          21 kB
Pack all the modules into one file         200 ms to start
Import the runtime's modules as `uos`      40 ms to start
Take the names off positional arguments    30 ms to start; 125 names
Load the core ahead of the game            11 ms to start
Import once from each joined module        11 ms to start on the Tour
Send a route straight to a joined module   7 ms to start
Drop imports that only types need          5 ms to start
Give a joined module its own built-ins     3 to 5 ms for each tap
Put late modules' short strings in tuples  260 names                      250 names
Mention the commonest names first          1.7 kB                         1 kB
Make names of a joined module's strings                                   1.7 kB
Move the modules to short paths            9 kB; 25 ms for a check-out    280 names; 7.6 kB
Collect garbage after a late module loads                                 8 kB in its tour
"""
