// Tests that run Gatsby take minutes each. Started last, one of them would keep the whole run waiting.
import Sequencer from "@jest/test-sequencer";

const runsGatsby = ({ path }) => /(building|develop|journey)\.test\.ts$/.test(path);

export default class BuildsFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => runsGatsby(b) - runsGatsby(a));
  }
}
