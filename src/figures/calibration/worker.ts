import { serveJob } from '../core/jobs.ts';
import { simulating } from './simulation.ts';

serveJob(simulating);
