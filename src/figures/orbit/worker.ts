import { serveJob } from '../core/jobs.ts';
import { experimenting } from './experiment.ts';

serveJob(experimenting);
