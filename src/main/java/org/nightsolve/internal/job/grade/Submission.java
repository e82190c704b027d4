package org.nightsolve.internal.job.grade;

import java.util.List;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.row.TestFolder;

/**
 * What one student handed in.
 *
 * @param name how reports name it; no other submission has the same
 * @param entry a file, a folder or an archive
 * @param headers those beside a source file that go with it
 * @param folder with the owner and the known failures of its class
 */
record Submission(String name, Entry entry, List<Entry> headers, TestFolder folder) {}
