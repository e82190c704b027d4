package org.nightsolve.internal.job.grade;

import java.util.List;
import java.util.Map;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.format.site.Student;
import org.nightsolve.internal.row.TestFolder;

/**
 * What one student handed in.
 *
 * @param name how reports name it; no other submission has the same
 * @param files files, folders and archives by their own names. The key "" stands for a folder that
 *     holds them
 * @param headers those beside a source file that go with it
 * @param folder with the owner and the known failures of its class
 * @param mayBePart whether it and the files beside it look like one student's work, and not like a
 *     class
 */
record Submission(
    String name,
    Student student,
    Map<String, Entry> files,
    List<Entry> headers,
    TestFolder folder,
    boolean mayBePart) {
  Submission named(String other) {
    return new Submission(other, student, files, headers, folder, mayBePart);
  }
}
