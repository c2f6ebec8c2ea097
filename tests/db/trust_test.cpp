#include "db/server_address.h"
#include "tests/db/cable.h"
#include "tests/db/team_fixture.h"

namespace lucerna::db {
namespace {

/// Sets an environment variable while it lives.
class Variable {
public:
  Variable(const char* name, const std::string& value) : name_(name) { ::setenv(name, value.c_str(), 1); }
  Variable(const Variable&) = delete;
  Variable& operator=(const Variable&) = delete;
  ~Variable() { ::unsetenv(name_); }

private:
  const char* name_;
};

TEST(ServerAddressTest, ShowsTheTrueHostAndRefusesWhatAStrangerCouldMisuse) {
  const std::map<std::string, std::string> shown{
      {"postgres://good.example/dig?host=other.example", "postgresql://other.example/dig"},
      {"postgresql://a.example:1,[::1]:2/Gr%C3%A4ber?sslmode=require",
       "postgresql://a.example:1,[::1]:2/Gr%C3%A4ber?sslmode=require"},
      {"postgresql:///dig?host=/run/postgresql&port=5", "postgresql://%2Frun%2Fpostgresql:5/dig"},
      {"postgresql://?service=dig", "postgresql:///?service=dig"},
      {"postgresql://x.example/a%1B%22'%20host=y", "postgresql://x.example/a%1B%22%27%20host%3Dy"}};
  for (const auto& [given, expected] : shown) {
    EXPECT_EQ(ServerAddress::parse(given).uri(), expected);
    EXPECT_EQ(ServerAddress::parse(expected).uri(), expected);
  }
  for (const std::string option :
       {"hostaddr", "passfile", "sslkey", "sslcert", "sslrootcert", "options", "replication"})
    EXPECT_THAT([&] { (void)ServerAddress::parse("postgresql://x.example/dig?" + option + "=1"); },
                throwsSaying(option));
  EXPECT_THAT([] { (void)ServerAddress::parse("postgresql://x.example/?service=dig"); },
              throwsSaying("beside a service"));
  for (const char* uri :
       {"postgresql://ada:hunter2@x.example/dig", "host=x password=hunter2", "postgresql://[hunter2"})
    EXPECT_THAT([&] { (void)ServerAddress::parse(uri); },
                testing::ThrowsMessage<Error>(Not(HasSubstr("hunter2"))));
}

TEST(ServerAddressTest, DemandsTlsOfOtherMachinesUnlessToldOtherwise) {
  const auto settings = [](const char* uri) { return ServerAddress::parse(uri).settings(); };
  EXPECT_THAT(settings("postgresql://x.example/dig"), HasSubstr("sslmode='require'"));
  EXPECT_THAT(settings("postgresql://x.example/dig?sslmode=disable"), HasSubstr("sslmode='disable'"));
  EXPECT_THAT(settings("postgresql://localhost/dig"), Not(HasSubstr("sslmode")));
  EXPECT_THAT(settings("postgresql://x.example/a'%20host=y"), HasSubstr(R"(dbname='a\' host=y')"));
  const Variable mode("PGSSLMODE", "verify-full");
  EXPECT_THAT(settings("postgresql://x.example/dig?sslmode=disable"), Not(HasSubstr("sslmode")));
}

TEST_F(TeamTest, NoHostIsContactedUntilTheUserAgreesForThatFolder) {
  const Cable cable(team.port());
  (void)moved(cable.uri());
  const int connections = cable.connections();
  copyFolder(folder, scratch / "received");
  const auto opening = [&] { (void)Project::open(scratch / "received"); };
  const auto asksFor = [](const std::string& host) {
    return testing::Throws<NeedsConsent>(testing::Field(&NeedsConsent::hosts, ElementsAre(host)));
  };
  EXPECT_THAT(opening, asksFor(cable.uri()));
  EXPECT_EQ(Project::serverOf(scratch / "received"), cable.uri());
  Project::agreeToHosts(scratch / "received");
  EXPECT_EQ(cable.connections(), connections);
  EXPECT_THAT(titlesIn(scratch / "received"), ElementsAre("fresco"));

  Project ben = Project::open(scratch / "received");
  Project ada = Project::open(folder);
  const ProjectScan scan{.name = "crypt", .folder = folder / "scans/crypt"};
  ada.save(scan);
  ada.setScanUrl(scan.id, "https://scans.example/crypt");
  EXPECT_TRUE(ada.scans().at(0).isStreamed);
  EXPECT_THAT([&] { (void)ben.scans(); }, asksFor("https://scans.example"));
  Project::agreeToHosts(scratch / "received");
  EXPECT_EQ(ben.scans().at(0).url, WebAddress::parse("https://scans.example/crypt/"));

  copyFolder(folder, scratch / "other");
  Project::agreeToHosts(scratch / "other");
  replaceIn(scratch / "other/project.json", cable.uri(), team.uri());
  EXPECT_THAT([&] { (void)Project::open(scratch / "other"); }, asksFor(team.uri()));
}

TEST_F(TeamTest, TlsIsVerifiedAndCredentialsComeTheUsualWays) {
  {
    const Variable root("PGSSLROOTCERT", team.certificate());
    (void)moved(team.uri() + "?sslmode=verify-full");
  }
  const auto opening = [&] { (void)Project::open(folder); };
  EXPECT_THAT(opening, throwsSaying("certificate"));
  const Variable root("PGSSLROOTCERT", team.certificate());
  const Variable noFile("PGPASSFILE", scratch / "absent");
  EXPECT_THAT(opening, throwsSaying("no password"));
  {
    const Variable password("PGPASSWORD", "secret-ada");
    EXPECT_THAT(titlesIn(folder), ElementsAre("fresco"));
    const Variable itsHost("PGHOST", scratch.path());
    EXPECT_THAT(opening, throwsSaying("no password"));
  }

  std::ofstream(scratch / "services")
      << "[dig]\nhost=127.0.0.1\nport=" << team.port() << "\ndbname=dig\nuser=ben\npassword=secret-ben\n";
  const Variable services("PGSERVICEFILE", scratch / "services");
  Project second = Project::create(scratch / "second");
  second.moveToServer("postgresql://?service=dig", progress);
  EXPECT_THAT(second.annotations(), IsEmpty());
  EXPECT_EQ(team.run("select count(*) from lucerna.copies"), "2");
}

TEST_F(TeamTest, ABlobThatIsALinkToAnotherFileIsNotSent) {
  Annotation note{.title = "bait"};
  {
    Project project = Project::create(scratch / "stranger");
    note.attachments = {attached(project, "harmless")};
    add(project, note);
  }
  copyFolder(scratch / "stranger", folder);
  const fs::path blob = folder / "blobs" / note.attachments[0].file->text();
  std::ofstream(scratch / "diary") << "private";
  fs::remove(blob);
  fs::create_symlink(scratch / "diary", blob);
  Project::open(folder).moveToServer(team.uri(), progress);
  EXPECT_EQ(team.run("select count(*) from lucerna.blob_pieces"), "0");
  EXPECT_EQ(textOf(scratch / "diary"), "private");
}

}  // namespace
}  // namespace lucerna::db
