/* The named pipes between a submission and an interactor. */
#pragma once

#include "processes.h"

/* Whether the pipes are the interactor's, which reads "answers" and writes "questions". */
bool is_interactor(char **names);

/* Opens the pipes to and from the partner. */
void open_pipes(char **names, int *input, int *output);

/* Whether every process has closed a pipe and lives on. */
bool closed_by_all(struct processes processes, int pipe);

/* Whether a program computes or sleeps, and does not wait for its partner. */
bool is_busy(struct processes processes);

/* Reads on until the partner has ended too, so that it never meets a broken pipe. */
void drain(int input);
