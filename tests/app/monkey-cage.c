#include "monkey-cage.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <ftw.h>
#include <grp.h>
#include <linux/landlock.h>
#include <stdio.h>
#include <sys/auxv.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#define NOBODY 65534

/* Rights that Landlock gained in its second and third versions, which older headers lack. */
#define ACCESS_REFER (1ULL << 13)
#define ACCESS_TRUNCATE (1ULL << 14)

typedef struct
{
  const char *program;
  const char *home;
  int rules;
} Confinement;

static long
landlock_version (void)
{
  return syscall (SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

gboolean
cage_is_available (void)
{
  return landlock_version () >= 1;
}

static void
hand_over (const char *path)
{
  if (geteuid () == 0)
    g_assert_no_errno (lchown (path, NOBODY, NOBODY));
}

static char *
make_folder (const char *parent, const char *name)
{
  char *path = g_build_filename (parent, name, NULL);

  g_assert_no_errno (mkdir (path, 0700));
  hand_over (path);
  return path;
}

void
cage_init (Cage *self)
{
  self->scratch = g_dir_make_tmp ("minado-monkey-XXXXXX", NULL);
  g_assert_nonnull (self->scratch);
  hand_over (self->scratch);
  self->home = make_folder (self->scratch, "home");
  self->data = make_folder (self->scratch, "data");
  self->log = g_build_filename (self->scratch, "log", NULL);
  g_free (make_folder (self->home, "folder"));
  g_free (make_folder (self->data, "minado"));
}

static int
remove_cb (const char *path, const struct stat *status, int type, struct FTW *place)
{
  return remove (path);
}

void
cage_clear (Cage *self)
{
  g_assert_no_errno (nftw (self->scratch, remove_cb, 16, FTW_DEPTH | FTW_PHYS));
  g_free (self->scratch);
  g_free (self->home);
  g_free (self->data);
  g_free (self->log);
}

void
cage_put (const char *fixture, const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *contents = NULL;
  gsize length = 0;

  g_assert_true (
      g_file_get_contents (g_test_get_filename (G_TEST_DIST, "formats", "fixtures", fixture, NULL),
                           &contents, &length, NULL));
  g_assert_true (g_file_set_contents_full (path, contents, length, G_FILE_SET_CONTENTS_CONSISTENT,
                                           0600, NULL));
  hand_over (path);
}

/* A path that this system lacks needs no rule. */
static void
allow (int rules, const char *path, guint64 access)
{
  struct landlock_path_beneath_attr rule = { access, open (path, O_PATH | O_CLOEXEC) };

  if (rule.parent_fd < 0)
    return;
  g_assert_no_errno (syscall (SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0));
  close (rule.parent_fd);
}

static int
make_rules (const Cage *self, const char *program)
{
  /* The libraries list these. A chooser cannot get to them, since it cannot list their parents. */
  static const char *const listed[] = { "/usr/share", "/usr/lib", "/usr/local/share", "/etc/fonts",
                                        "/proc" };
  static const char *const beside_home[] = { "cache", "config", "data", "run" };
  guint64 all = (ACCESS_REFER - 1) | (landlock_version () >= 2 ? ACCESS_REFER : 0)
                | (landlock_version () >= 3 ? ACCESS_TRUNCATE : 0);
  guint64 own = all & ~LANDLOCK_ACCESS_FS_EXECUTE;
  struct landlock_ruleset_attr handled = { .handled_access_fs = all };
  int rules = syscall (SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
  Dl_info loader = { 0 };

  g_assert_no_errno (rules);
  g_assert_true (dladdr (GSIZE_TO_POINTER (getauxval (AT_BASE)), &loader));
  allow (rules, loader.dli_fname, LANDLOCK_ACCESS_FS_EXECUTE);
  allow (rules, program, LANDLOCK_ACCESS_FS_EXECUTE);
  allow (rules, "/", LANDLOCK_ACCESS_FS_READ_FILE);
  allow (rules, "/dev/null", LANDLOCK_ACCESS_FS_WRITE_FILE);
  for (gsize i = 0; i < G_N_ELEMENTS (listed); i++)
    allow (rules, listed[i], LANDLOCK_ACCESS_FS_READ_DIR);
  allow (rules, self->home, own);
  for (gsize i = 0; i < G_N_ELEMENTS (beside_home); i++)
    {
      g_autofree char *path = g_build_filename (self->scratch, beside_home[i], NULL);

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        g_free (make_folder (self->scratch, beside_home[i]));
      allow (rules, path, own);
    }
  return rules;
}

/* It stays root only if nobody cannot reach the program, as in a checkout under /root. */
static gboolean
give_up_root (const Confinement *confinement)
{
  if (setgroups (0, NULL) != 0 || setgid (NOBODY) != 0 || setresuid (NOBODY, NOBODY, 0) != 0)
    return FALSE;

  uid_t user = access (confinement->program, X_OK) == 0 && access (confinement->home, W_OK) == 0
                   ? NOBODY
                   : 0;
  return setresuid (user, user, user) == 0;
}

/* Between fork and exec. */
static void
confine_cb (gpointer data)
{
  const Confinement *confinement = data;
  struct rlimit core = { 0 };

  getrlimit (RLIMIT_CORE, &core);
  core.rlim_cur = core.rlim_max;
  setrlimit (RLIMIT_CORE, &core);
  if ((geteuid () == 0 && !give_up_root (confinement)) || prctl (PR_SET_PDEATHSIG, SIGKILL) != 0
      || prctl (PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0
      || syscall (SYS_landlock_restrict_self, confinement->rules, 0) != 0)
    _exit (126);
}

static GStrv
make_environment (const Cage *self)
{
  static const char *const folders[][2] = {
    { "HOME", "home" },
    { "PWD", "home" },
    { "XDG_DATA_HOME", "data" },
    { "XDG_STATE_HOME", "data" },
    { "XDG_CACHE_HOME", "cache" },
    { "XDG_CONFIG_HOME", "config" },
    { "XDG_RUNTIME_DIR", "run" },
    { "TMPDIR", "run" },
  };
  static const char *const values[][2] = {
    { "G_DEBUG", "gc-friendly" },
    { "LD_PRELOAD", PRELOAD },
    { "DBUS_SESSION_BUS_ADDRESS", "disabled:" },
    { "DBUS_SYSTEM_BUS_ADDRESS", "disabled:" },
    { "GTK_A11Y", "none" },
  };
  GStrv environment = g_get_environ ();

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *path = g_build_filename (self->scratch, folders[i][1], NULL);
      environment = g_environ_setenv (environment, folders[i][0], path, TRUE);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    environment = g_environ_setenv (environment, values[i][0], values[i][1], TRUE);
  return environment;
}

GPid
cage_spawn (const Cage *self, const char *const *argv)
{
  g_auto (GStrv) environment = make_environment (self);
  g_autoptr (GError) error = NULL;
  Confinement confinement = { argv[0], self->home, make_rules (self, argv[0]) };
  int log = open (self->log, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
  GPid pid = 0;

  g_assert_no_errno (log);
  g_spawn_async_with_fds (self->home, (char **)argv, environment, G_SPAWN_DO_NOT_REAP_CHILD,
                          confine_cb, &confinement, &pid, -1, log, log, &error);
  g_assert_no_error (error);
  close (log);
  close (confinement.rules);
  return pid;
}
