// An RP2350 from rp2350js, with the parts that MicroPython needs and that emulator lacks.
const path = require("path");
const emulator = path.dirname(require.resolve("rp2350js"));
const { RP2350, BasePeripheral } = require(emulator);
const thumb32 = require(path.join(emulator, "cortex-m33/execute-thumb32.js"));

const CLOCK_HZ = 150e6;
const FLASH_BYTES = 4 << 20, SECTOR_BYTES = 4096;
const PIN_COUNT = 30;
// Peripherals are indexed by the top 20 bits of their addresses.
const IO_BANK = 0x40028, QSPI_PINS = 0x40030, PADS = 0x40038, FLASH_INTERFACE = 0x400d0;

// The SDK reads and drives pins through coprocessor 0, whose instructions are in its gpio_coproc.h.
function addPinCoprocessor(mcu) {
  const IN = 0x04, OUT = 0x10, ENABLE = 0x30; // registers of the SIO
  const ACTIONS = [0x00, 0x18, 0x08, 0x10], SET = 2, CLEAR = 3; // put, flip, set, clear
  const execute = thumb32.executeThumb32;
  thumb32.executeThumb32 = (core, address, first, second) => {
    const isCoprocessor = (first & 0xec00) === 0xec00 && (first & 0x300) !== 0x300;
    if (!isCoprocessor || second & 0xf00) return execute(core, address, first, second);
    const registers = core.regs.r, one = second >> 12, other = first & 15;
    const isUpperBank = second & 1, target = second & 4 ? ENABLE : OUT;
    const read = () => (isUpperBank ? 0 : mcu.sio.readUint32(second & 8 ? IN : target, 0) >>> 0);
    const toMask = (action, mask) => isUpperBank || mcu.sio.writeUint32(target + ACTIONS[action], mask >>> 0, 0);
    const toPin = (action, pin) => pin < 32 && toMask(action, 1 << pin);
    if ((first & 0xff0) === 0xc40) { // MCRR: the second register is a level, a condition or a bank
      const action = (second >> 4) & 15, value = registers[one], extra = registers[other];
      if (action < 4) toMask(action, value);
      else if (action === 4) toPin(extra & 1 ? SET : CLEAR, value);
      else if (action < 8) extra & 1 && toPin(action - 4, value);
      else if (!extra) toMask(action - 8, value);
    } else if ((first & 0xff0) === 0xc50) { // MRRC
      [registers[one], registers[other]] = [read(), 0];
    } else if (first & 0x10) { // MRC
      registers[one] = read();
    } else { // MCR
      const action = (first >> 5) & 7;
      action < 4 ? toMask(action, registers[one]) : toPin(action - 4, registers[one]);
    }
    return 1;
  };
}

// The flash interface's direct mode, through which the boot ROM erases and programs.
class FlashInterface extends BasePeripheral {
  static CONTROL = 0; static SEND = 4; static RECEIVE = 8;
  control = 0; command = []; repliesDue = 0; others = {};

  constructor(mcu) {
    super(mcu, "QMI");
    this.flash = mcu.flash;
  }

  readUint32(offset) {
    const WRITABLE = 0xffc000cd, ALL_SENT = 0x800, NO_REPLY = 0x10000;
    if (offset === FlashInterface.RECEIVE && this.repliesDue) this.repliesDue--;
    if (offset !== FlashInterface.CONTROL) return this.others[offset] ?? 0;
    const replies = this.repliesDue ? Math.min(this.repliesDue, 4) << 18 : NO_REPLY;
    return ((this.control & WRITABLE) | ALL_SENT | replies) >>> 0;
  }

  writeUint32(offset, value) {
    const ENABLED = 1, SELECTED = 4, TWO_BYTES = 1 << 18, WANTS_NO_REPLY = 1 << 20;
    if (offset === FlashInterface.CONTROL) {
      const ended = this.control & ~value;
      if (ended & SELECTED) this.obey(...this.command);
      if (ended & (SELECTED | ENABLED)) this.command = [];
      this.control = value;
    } else if (offset === FlashInterface.SEND) {
      this.command.push(value & 255, ...(value & TWO_BYTES ? [(value >> 8) & 255] : []));
      if (!(value & WANTS_NO_REPLY)) this.repliesDue++;
    } else {
      this.others[offset] = value;
    }
  }

  obey(opcode, high, middle, low, ...data) {
    const ERASE = 0x20, PROGRAM = 0x02, address = ((high << 16) | (middle << 8) | low) % FLASH_BYTES;
    const sector = address - (address % SECTOR_BYTES);
    if (opcode === ERASE) this.flash.fill(0xff, sector, sector + SECTOR_BYTES);
    if (opcode === PROGRAM) data.forEach((byte, place) => (this.flash[address + place] &= byte));
  }
}

// The registers of the pins' interrupts come in rows, with four bits for each pin.
function addPinInterrupts(mcu) {
  const PIN_REGISTERS_END = 0x180, FIRST_ROW = 0x230, ROW_BYTES = 24, EDGES = 12;
  const RAW = 0, ENABLED = 1, PENDING = 3;
  const bank = mcu.peripherals[IO_BANK];
  const read = bank.readUint32.bind(bank), write = bank.writeUint32.bind(bank);
  const rowAt = (offset) => Math.floor((offset - FIRST_ROW) / ROW_BYTES);
  const pinsAt = (offset) => mcu.gpio.slice(((offset - FIRST_ROW) % ROW_BYTES) * 2).slice(0, 8);
  bank.readUint32 = (offset) => {
    if (offset < PIN_REGISTERS_END) return read(offset);
    const bitsOf = (pin) =>
      ({ [RAW]: pin.irqStatus, [ENABLED]: pin.irqEnableMask, [PENDING]: pin.irqStatus & pin.irqEnableMask });
    return pinsAt(offset).reduce((word, pin, place) => word | (bitsOf(pin)[rowAt(offset)] << (4 * place)), 0) >>> 0;
  };
  bank.writeUint32 = (offset, value) => {
    if (offset < PIN_REGISTERS_END) return write(offset, value);
    pinsAt(offset).forEach((pin, place) => {
      if (rowAt(offset) === RAW) pin.irqStatus &= ~((bank.rawWriteValue >> (4 * place)) & EDGES);
      if (rowAt(offset) === ENABLED) pin.irqEnableMask = (value >> (4 * place)) & 15;
    });
    mcu.updateIOInterrupt();
  };
}

// `onPinChange` is called whenever the program may have changed what it does to a pin.
function makeChip(flash, onPinChange) {
  const mcu = new RP2350({ coreArch: "arm" });
  mcu.logger = { debug() {}, info() {}, warn() {}, error: console.error };
  addPinCoprocessor(mcu);
  addPinInterrupts(mcu);
  mcu.peripherals[FLASH_INTERFACE] = new FlashInterface(mcu);
  mcu.peripherals[QSPI_PINS].readUint32 = (offset) => (offset & 4 ? 0 : 0xffffffff); // BOOTSEL is up
  const PAD_AT_RESET = 0x116;
  for (const pin of mcu.gpio) Object.assign(pin, { padValue: PAD_AT_RESET, refreshInput() {}, checkForUpdates() {} });
  const drivesPins = (offset) => offset >= 0x10 && offset < 0x50;
  for (const block of [mcu.sio, mcu.peripherals[IO_BANK], mcu.peripherals[PADS]]) {
    const write = block.writeUint32.bind(block);
    block.writeUint32 = (offset, ...rest) => {
      write(offset, ...rest);
      if (block !== mcu.sio || drivesPins(offset)) onPinChange();
    };
  }
  mcu.flash.set(flash);
  mcu.reset();
  mcu.clkSys = CLOCK_HZ;
  return mcu;
}

// Only the first core runs. The emulator would not wake it, nor notice an interrupt by itself.
function run(mcu, durationMs) {
  const { clock, core: [core] } = mcu, state = core.ppb(), endNs = clock.nanos + durationMs * 1e6;
  const isDue = (word) => state.nvicPending[word] & state.nvicEnabled[word];
  mcu.currentCore = 0;
  while (clock.nanos < endNs) {
    if (isDue(0) || isDue(1)) core.waiting = false;
    if (core.waiting) clock.tick(Math.min(clock.nanosToNextAlarm || 1000, endNs - clock.nanos + 1));
    let cycles = 0;
    for (let count = 0; count < 40 && !core.waiting; count++) {
      if (isDue(0) || state.pendingPendSV) core.interruptsUpdated = true;
      cycles += core.executeInstruction();
    }
    clock.tick((cycles * 1e9) / CLOCK_HZ);
  }
}

module.exports = { FLASH_BYTES, PIN_COUNT, makeChip, run };
