// node breadboard.js FLASH_FILE SDA SCL: a Pico 2 with an I2C panel, whose model is in Python.
// Each line of input says how long to run and which pins are joined to a rail. The answer is a
// line of what the panel was sent. The file gets the flash back when the input ends.
const fs = require("fs");
const readline = require("readline");
const { FLASH_BYTES, PIN_COUNT, makeChip, run } = require("./chip.js");

const [flashFile, sda, scl] = [process.argv[2], +process.argv[3], +process.argv[4]];
const PANEL_ADDRESS = 0x3c, I2C_FUNCTION = 3;
const mcu = makeChip(fs.readFileSync(flashFile), settle);
const levels = Array(PIN_COUNT).fill(0), seenLevels = [...levels];
let joined = {}, panelStatus = 0, transfer = [], transfers = [];

function endTransfer() {
  if (transfer.length) transfers.push(transfer);
  transfer = [];
}

for (const block of mcu.i2c) {
  block.onConnect = (address) =>
    block.completeConnect(address === PANEL_ADDRESS && mcu.gpio[sda].functionSelect === I2C_FUNCTION);
  block.onWriteByte = (byte) => (transfer.push(byte), block.completeWrite(true));
  block.onReadByte = () => block.completeRead(panelStatus);
  block.onStop = () => (endTransfer(), block.completeStop());
}

// The search for a panel wiggles the pins by hand, and needs only to have its address answered.
const search = { clocks: Infinity, byte: 0, isAnswering: false };

function followSearch(dataBefore, clockBefore) {
  if (clockBefore && levels[scl] && dataBefore && !levels[sda]) Object.assign(search, { clocks: 0, byte: 0 });
  if (!clockBefore && levels[scl] && search.clocks++ < 8) search.byte = (search.byte << 1) | levels[sda];
  if (clockBefore && !levels[scl]) search.isAnswering = search.clocks === 8 && search.byte >> 1 === PANEL_ADDRESS;
}

function levelOf(number) {
  const pin = mcu.gpio[number];
  if (pin.outputEnable) return +pin.outputValue;
  if (number in joined) return joined[number];
  if (number === sda) return +!search.isAnswering;
  if (number === scl || pin.pullupEnabled) return 1;
  // Erratum E9: while its input is on, a pin that is high stays so against its pull-down.
  return pin.pulldownEnabled && !pin.inputEnable ? 0 : levels[number];
}

function settle() {
  const before = [levels[sda], levels[scl]];
  levels.forEach((_, number) => (levels[number] = levelOf(number)));
  followSearch(...before);
  levels[sda] = levelOf(sda);
  levels.forEach((level, number) => {
    const pin = mcu.gpio[number], seen = +(level && pin.inputEnable);
    if (seen !== seenLevels[number]) pin.setInputValue(Boolean((seenLevels[number] = seen)));
  });
}

readline.createInterface({ input: process.stdin })
  .on("line", (line) => {
    const request = JSON.parse(line);
    ({ joined, panelStatus } = request);
    settle();
    run(mcu, request.durationMs);
    console.log(JSON.stringify(transfers));
    transfers = [];
  })
  .on("close", () => fs.writeFileSync(flashFile, mcu.flash.subarray(0, FLASH_BYTES)));
