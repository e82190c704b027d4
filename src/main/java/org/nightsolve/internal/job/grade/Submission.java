package org.nightsolve.internal.job.grade;

import org.nightsolve.internal.testset.Entry;

/**
 * What one student handed in.
 *
 * @param name how reports name it; no other submission has the same
 * @param entry a file, a folder or an archive
 */
record Submission(String name, Entry entry) {}
