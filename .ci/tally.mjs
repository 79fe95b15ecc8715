// Adds up Jest's reports, and names each failure again, since a long log is often read by its end.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { stripVTControlCharacters } from 'node:util';

const LINES_OF_A_FAILURE = 6;

function show(where, message) {
  const lines = stripVTControlCharacters(message).split('\n').filter(Boolean);
  console.log(`FAILED ${where}`);
  for (const line of lines.slice(0, LINES_OF_A_FAILURE)) console.log(`  ${line.slice(0, 160)}`);
}

let passed = 0;
let failed = 0;
for (const file of process.argv.slice(2)) {
  const report = JSON.parse(readFileSync(file, 'utf8'));
  passed += report.numPassedTests;
  // A test file that could not run counts as one failure.
  failed += report.numFailedTests + report.numRuntimeErrorTestSuites;
  for (const suite of report.testResults.filter(({ status }) => status === 'failed')) {
    const where = `${basename(file, '.json')}, ${basename(suite.name)}`;
    const failures = suite.assertionResults.filter(({ status }) => status === 'failed');
    for (const { fullName, failureMessages } of failures) {
      show(`${where}: ${fullName}`, failureMessages[0]);
    }
    if (failures.length === 0) show(where, suite.message);
  }
}
console.log(`${passed} passed, ${failed} failed`);
