import burningCamps from './burning-camps.json';
import carrhae from './carrhae.json';
import centrites from './centrites.json';
import chaeronea from './chaeronea.json';
import hydaspes from './hydaspes.json';
import marathon from './marathon.json';
import skirmish from './skirmish.json';
import trebia from './trebia.json';
import zama from './zama.json';

export const scenarios = {
  skirmish,
  marathon,
  hydaspes,
  trebia,
  zama,
  carrhae,
  chaeronea,
  centrites,
  'burning-camps': burningCamps,
};
